#pragma once

#include "core/text/span.h"

#include <QStringList>

#include <vector>

namespace copydesk {

/// A paragraph that stands in an article's body and is no part of the story.
struct Aside {
    enum class Kind : std::uint8_t { Byline, Caption, Promotion };

    Kind kind = Kind::Byline;
    Span span;
};

/// Bylines, captions and "Read more" lines. Only whole paragraphs that can be nothing else are found,
/// so that no sentence of the story is lost.
std::vector<Aside> findAsides(const QString &body);

/// With spaces in their place, so that offsets hold.
QString withAsidesBlanked(QString body, const std::vector<Aside> &asides);
QString withAsidesRemoved(QString body, const std::vector<Aside> &asides);

/// "Set aside: 1 byline, 2 captions."
QString asidesNotice(const std::vector<Aside::Kind> &kinds);
std::vector<Aside::Kind> kindsOf(const std::vector<Aside> &asides);

/// "Ana Ruiz", from "By Ana Ruiz, Staff Writer". Nothing if it is no such line.
QString authorIn(QStringView byline);

} // namespace copydesk
