#include "ui/manual/manual_pages.h"

#include "core/files.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextDocumentFragment>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString markdownAt(const QUrl &address)
{
    return QString::fromUtf8(readFile(u':' + address.path()));
}

ManualPage manualPage(const QString &link, const QString &title)
{
    const QUrl address = manualAddress(link);
    return {address, title,
            QTextDocumentFragment::fromMarkdown(markdownAt(address)).toPlainText().simplified()};
}

} // namespace

const std::vector<ManualPage> &manualPages()
{
    static const std::vector<ManualPage> pages = [] {
        std::vector found{manualPage(u"README.md"_s, QCoreApplication::translate("Manual", "Overview"))};
        const QRegularExpression link(uR"(\[([^\]]+)\]\(([^)#]+\.md)\))"_s);
        for (const QRegularExpressionMatch &match : link.globalMatch(markdownAt(found.front().address))) {
            if (std::ranges::count(found, manualAddress(match.captured(2)), &ManualPage::address) == 0)
                found.push_back(manualPage(match.captured(2), match.captured(1)));
        }
        return found;
    }();
    return pages;
}

QUrl manualAddress(const QString &link)
{
    return QUrl(u"qrc:/manual/docs/"_s).resolved(link);
}

QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(uR"([^\w\- ])"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace copydesk
