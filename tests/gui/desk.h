#pragma once

#include "tests/support/support.h"
#include "ui/check/copy_edit.h"
#include "ui/main_window.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTest>

// Qt's five seconds are too few for a job, which runs at low priority, on a busy machine.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, copydesk::test::Patience)
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, copydesk::test::Patience)

namespace copydesk::test {

/// How long to wait for the worker, which may be starting on a busy machine.
inline constexpr int Patience = 120'000;

/// Settings belong to the process. Where a test has several desks, the latest has them while it lasts.
class OwnSettings
{
public:
    explicit OwnSettings(const QString &folder)
    {
        folders() += folder;
        useLatest();
    }
    ~OwnSettings()
    {
        folders().removeLast();
        useLatest();
    }
    Q_DISABLE_COPY_MOVE(OwnSettings)

private:
    static QStringList &folders()
    {
        static QStringList folders;
        return folders;
    }
    static void useLatest()
    {
        if (!folders().isEmpty())
            QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folders().constLast());
    }
};

/// The real window, with the real worker and a library of its own, driven as a person would drive it.
class Desk
{
public:
    explicit Desk(const QStringList &workerOptions = {}, const QString &library = {})
        : m_library(library.isEmpty() ? m_scratch.filePath(QStringLiteral("desk.copydesk")) : library)
    {
        reopen({}, workerOptions);
    }

    void reopen(const QString &document = {}, const QStringList &workerOptions = {})
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(WorkerCommand{cliPath(), workerOptions}, libraryPath(),
                                                document.isEmpty() ? QStringList() : QStringList{document});
        m_window->showNormal();
        m_window->resize(1366, 700);
        m_window->activateWindow();
        if (!QTest::qWaitForWindowActive(m_window.get()))
            qFatal("The window did not appear.");
    }

    MainWindow &window() const { return *m_window; }
    const Scratch &scratch() const { return m_scratch; }
    QString libraryPath() const { return m_library; }

    template <typename Widget = QWidget>
    Widget *find(const char *name) const
    {
        auto *child = m_window->findChild<Widget *>(QString::fromLatin1(name));
        if (child == nullptr)
            qFatal("The window has no %s.", name);
        return child;
    }

    CopyEdit *headline() const { return find<CopyEdit>("headline"); }
    CopyEdit *body() const { return find<CopyEdit>("body"); }

    /// Empty unless the label is in view.
    QString shown(const char *label) const
    {
        return find(label)->isVisible() ? find<QLabel>(label)->text() : QString();
    }
    double figure(const char *label) const { return shown(label).toDouble(); }
    bool waitForScores() const
    {
        return QTest::qWaitFor([this] { return figure("qualityScore") >= 1; }, Patience);
    }

    void click(const char *button) const { QTest::mouseClick(find(button), Qt::LeftButton); }
    void trigger(const char *action) const { find<QAction>(action)->trigger(); }

    /// "Library", "Rate" and so on.
    void open(const char *page) const { trigger((QByteArray(page).toLower() + "Page").constData()); }

    /// Answers the file dialog that is open.
    void chooseFile(const QString &path) const
    {
        QDialog *dialog = m_window->findChildren<QFileDialog *>().constLast();
        dialog->findChild<QLineEdit *>(QStringLiteral("fileNameEdit"))->setText(path);
        dialog->accept();
    }

    /// On the window, or on one of its widgets.
    void drop(const QStringList &paths, QWidget *target = nullptr) const
    {
        QMimeData data;
        QList<QUrl> urls;
        for (const QString &path : paths)
            urls += QUrl::fromLocalFile(path);
        data.setUrls(urls);
        QDragEnterEvent entry({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(target != nullptr ? target : m_window.get(), &entry);
        QApplication::sendEvent(target != nullptr ? target : m_window.get(), &release);
    }

    void paste(const QString &text, const QString &html = {}) const
    {
        auto *data = new QMimeData;
        data->setText(text);
        if (!html.isEmpty())
            data->setHtml(html);
        QApplication::clipboard()->setMimeData(data);
        QTest::keyClick(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : body(),
                        Qt::Key_V, Qt::ControlModifier);
    }

private:
    Scratch m_scratch;
    OwnSettings m_settings{m_scratch.path()};
    QString m_library;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace copydesk::test
