#pragma once

#include "ui/manual/manual_pages.h"

#include <QTextBrowser>

namespace copydesk {

/// Shows a page of Markdown in the window's style. Its links may lead to headings.
class ManualView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualView(QWidget *parent = nullptr);

    /// Selects the next place where these words stand, going round at the end.
    void findNext(const QString &words);

protected:
    void doSetSource(const QUrl &address, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent *event) override;

private:
    void restyle();
};

} // namespace copydesk
