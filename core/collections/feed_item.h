#pragma once

#include "core/collections/article_records.h"

#include <QHash>
#include <QUrl>

namespace copydesk {

/// What the items of one feed share.
struct FeedContext {
    QUrl address;                       ///< What relative links are relative to.
    QHash<QString, QString> namespaces; ///< By prefix.
};

struct FeedItem {
    CollectedArticle article;
    bool isArticle = true;  ///< WordPress also exports pictures, pages, menus and its bin.
    bool wasMended = false; ///< Of control characters, which XML forbids.
};

/// One <item> of RSS or WordPress, or <entry> of Atom. If it is damaged, its article has a problem.
FeedItem readFeedItem(QString xml, const FeedContext &context);

} // namespace copydesk
