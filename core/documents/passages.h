#pragma once

#include "core/documents/document.h"

#include <vector>

namespace copydesk {

/// A paragraph of a word processor's file or a PDF, with what its style says that it is.
struct Passage {
    enum class Role : std::uint8_t { Body, Title, Heading, Byline, Caption };

    QString text;
    Role role = Role::Body;
};

/// By the English name that both Word and LibreOffice store, whatever language they show.
Passage::Role roleOfStyle(const QString &name);

/// What a word processor's file holds beside its text.
struct Markings {
    bool hasChanges = false;
    bool hasComments = false;
};

Document documentFromPassages(std::vector<Passage> passages, Markings markings = {});

} // namespace copydesk
