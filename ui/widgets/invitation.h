#pragma once

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace copydesk {

/// What a page shows while it has nothing else: what it is for, and the ways to begin.
class Invitation : public QWidget
{
    Q_OBJECT

public:
    Invitation(const QString &title, const QStringList &paragraphs, QWidget *parent = nullptr);

    void addChoice(const char *name, const QString &title, const QString &detail,
                   const std::function<void()> &onChosen);

private:
    QVBoxLayout *m_column = nullptr;
};

} // namespace copydesk
