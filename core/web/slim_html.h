#pragma once

#include <QByteArrayList>

#include <string>
#include <string_view>

namespace copydesk {

struct SlimHtml {
    std::string markup;
    QByteArrayList linkedData; ///< The JSON-LD scripts.
};

/// UTF-8 HTML less its scripts, styles, drawings, comments and the attributes that say nothing of the
/// text. That is most of a news page, and parsing is the slow part. Throws Error if it nests too deeply.
SlimHtml slimHtml(std::string_view html);

} // namespace copydesk
