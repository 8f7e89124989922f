#pragma once

#include <QStringView>

namespace copydesk {

/// The spoken syllables of a lower-case English word, by spelling rules and a list of exceptions.
/// At least 1; a number counts as 1.
int countSyllables(QStringView word);

} // namespace copydesk
