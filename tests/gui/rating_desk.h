#pragma once

#include "core/ratings/protocol.h"
#include "core/ratings/submissions.h"
#include "tests/gui/desk.h"
#include "tests/ratings/rating_support.h"
#include "ui/widgets/parts.h"

#include <QTabBar>
#include <QTreeView>

namespace copydesk::test {

enum RateTabIndex : std::uint8_t { Rating, MyRatings, Team, Gaps, Remarks };

inline void type(const QString &keys)
{
    for (const QChar key : keys)
        QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
}

inline void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

class RatingDesk : public Desk
{
public:
    /// With Ana before her first article.
    [[nodiscard]] bool start(const RatingProtocol &protocol = {.startsWithPractice = false}) const
    {
        runIn(libraryPath(), {QStringLiteral("import"), QStringLiteral("articles"),
                              scratch().write(QStringLiteral("articles.csv"), articlesCsv(6))});
        Database database(libraryPath());
        protocol.saveIn(database);
        open("Rate");
        if (!QTest::qWaitFor([this] { return find("raterName")->hasFocus(); }, Patience))
            return false;
        type(QStringLiteral("Ana"));
        press(Qt::Key_Return);
        return waitForArticleOtherThan({});
    }

    QString story() const
    {
        const auto *view = find<QTextEdit>("ratedArticle");
        return view->isVisible() ? view->toPlainText().section(u'\n', 0, 0) : QString();
    }
    [[nodiscard]] bool waitForArticleOtherThan(const QString &earlier) const
    {
        return QTest::qWaitFor([&] { return !story().isEmpty() && story() != earlier; }, Patience);
    }
    [[nodiscard]] bool rate(const QString &digits) const
    {
        const QString rated = story();
        type(digits.leftJustified(MeasureCount, digits.back()));
        press(Qt::Key_Return);
        return QTest::qWaitFor([&] { return story() != rated; }, Patience);
    }

    QString marksShown() const
    {
        QString signs;
        for (const QToolButton *button : find("scales")->findChildren<QToolButton *>())
            signs += button->isChecked() ? button->text() : QString();
        return signs;
    }
    QStringList marksStored() const
    {
        return countingRatings(libraryPath()).replaceInStrings(QRegularExpression(QStringLiteral(".* ")), {});
    }
    std::vector<ListedSubmission> history() const
    {
        Database database(libraryPath());
        return allSubmissions(database);
    }

    /// Answers the file dialog that is open, and agrees to the preview, which it returns.
    [[nodiscard]] QString merge(const QString &path) const
    {
        chooseFile(path);
        return agreeToMerge();
    }
    [[nodiscard]] QString agreeToMerge() const
    {
        if (!QTest::qWaitFor([this] { return find("confirmMerge")->isEnabled(); }, Patience))
            return {};
        const QString preview = find<QLabel>("mergeVerdict")->text();
        click("confirmMerge");
        return waitForNotice(QStringLiteral("Added")) ? preview : QString();
    }
    /// Then dismisses it.
    [[nodiscard]] bool waitForNotice(const QString &start) const
    {
        auto *notice = find<Notice>("rateNotice");
        const bool hasCome = QTest::qWaitFor([&] { return notice->message().startsWith(start); }, Patience);
        notice->findChild<QAbstractButton *>()->click();
        return hasCome;
    }

    void openTab(RateTabIndex tab) const { find<QTabBar>("rateTabs")->setCurrentIndex(tab); }
    int rowsOf(const char *list) const { return find<QTreeView>(list)->model()->rowCount(); }
};

} // namespace copydesk::test
