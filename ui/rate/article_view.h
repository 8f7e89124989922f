#pragma once

#include "core/ratings/submissions.h"
#include "core/text/article.h"

#include <QTextEdit>

namespace copydesk {

/// Scrolls by most of a page, down or up.
void turnPage(QAbstractScrollArea &text, int direction);

/// An article to read, with no outlet, author or date to sway the reader. A click selects a sentence.
class ArticleView : public QTextEdit
{
    Q_OBJECT

public:
    explicit ArticleView(QWidget *parent = nullptr);

    void setArticle(const Article &article);
    /// Tints the passages that they quote.
    void setNotes(const std::vector<Note> &notes);

    /// Space and Shift+Space in the list then scroll the article.
    void scrollFrom(QWidget *list);

    /// Selects the next sentence, or the one before.
    void stepSentence(int direction);
    /// Returns the selected passage, if any, and deselects it.
    QString takeSelection();

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    const std::vector<Span> &sentences();
    void select(Span span);

    std::vector<Span> m_sentences; ///< Found when first wanted.
    Span m_selected;
};

} // namespace copydesk
