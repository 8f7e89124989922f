#include "core/text/page_address.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

using namespace Qt::StringLiterals;

namespace copydesk {

PageAddress PageAddress::of(const QString &url)
{
    static const QRegularExpression bareHost(uR"(\A[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?=[/?]))"_s);
    static const QRegularExpression hostPrefix(uR"(\A(?:www\d?|m|amp|mobile)\.(?=.*\.))"_s);
    static const QRegularExpression pathMarks(
        uR"(\A/amp(?=/)|(?:/amp|\.amp|/index\.(?:html?|php)|(?<!/)/)/*+\z|\.amp(?=\.html\z))"_s);
    static const QRegularExpression tracking(
        uR"(\A(?:utm_.*|mc_[ce]id|[a-z]*clid|igshid|_ga|_gl|amp|outputtype|ref|ref_src|src|source|share|smid|ito|cmp|cmpid|[nioi]cid|ns_.*|at_.*|rss|feed)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);

    const QString text = url.trimmed();
    if (text.isEmpty())
        return {};
    const QUrl parsed(!text.contains(u"//") && bareHost.match(text).hasMatch() ? u"//"_s + text : text);
    PageAddress address{parsed.host().remove(hostPrefix), parsed.path().remove(pathMarks)};
    if (!address.page.isEmpty() && !address.page.startsWith(u'/'))
        address.page.prepend(u'/');
    if (parsed.hasQuery()) {
        QStringList kept;
        for (const auto &[name, value] : QUrlQuery(parsed).queryItems()) {
            if (!tracking.match(name).hasMatch())
                kept += name + u'=' + value;
        }
        kept.sort();
        if (!kept.isEmpty())
            address.page += u'?' + kept.join(u'&');
    }
    return address;
}

} // namespace copydesk
