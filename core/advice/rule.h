#pragma once

#include "core/measures/measures.h"
#include "core/measures/story_type.h"
#include "core/text/prose.h"

#include <QRegularExpression>

namespace copydesk {

/// What a rule may look at. The body has at least one passage.
struct Evidence {
    const Prose &headline;
    const Prose &body;
    StoryType type = StoryType::News;
    PerMeasure<double> scores{};
    std::span<const float> jumps;  ///< For each passage, the chance that it does not follow the one before.
    std::span<const float> strays; ///< For each passage, the chance that it belongs to another story.

    /// Also by its headline ("10 things to know"), since the model often takes a round-up for news.
    bool isList() const;
    bool isNews() const { return (type == StoryType::News || type == StoryType::Brief) && !isList(); }
};

/// A place in the clean body, and what to tell the editor about it.
struct Remark {
    Span span;
    QString message;
};

using Remarks = std::vector<Remark>;

/// A kind of finding. Each has a file under rules/ and a line in rules().
struct Rule {
    QString key;
    Measure aspect;
    QString action; ///< What to do about all of its findings.
    Remarks (*find)(const Evidence &);
};

const std::vector<Rule> &rules();

/// A case-blind pattern that matches whole words only.
QRegularExpression phrasePattern(const QString &alternatives);

/// Whether the words are the writer's to change: not a quotation, an extract that a colon introduces, or
/// an embedded post.
bool isOwnWording(const Prose &prose, Span span);

/// Where the pattern matches in the writer's own wording.
std::vector<Span> ownPhrases(const Prose &prose, const QRegularExpression &pattern);

/// The index of the sentence at a position.
std::size_t sentenceAt(const Prose &prose, int position);

/// Whether the sentence has a verb of attribution outside any quotation.
bool attributes(const Prose &prose, const Sentence &sentence);

/// Whether it ends as a sentence does, unlike a subheading, a caption or a list item.
bool isFullSentence(const Prose &prose, const Sentence &sentence);

/// Whether the word has a capital that its place in the sentence does not explain.
bool isPartOfName(const Prose &prose, int word);

/// The start of a passage, in quotation marks, for use in a message.
QString excerpt(const Prose &prose, Span span);

} // namespace copydesk
