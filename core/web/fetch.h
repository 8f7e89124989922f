#pragma once

#include "core/progress.h"

#include <QUrl>

#include <chrono>

namespace copydesk {

struct FetchLimits {
    qint64 bytes = 32'000'000; ///< After unpacking.
    int redirects = 10;
    std::chrono::milliseconds silence = std::chrono::seconds(20);
    std::chrono::milliseconds time = std::chrono::seconds(60);
    /// If set, no address on another site is asked for, not even by a redirect.
    QUrl site;
};

struct Fetched {
    QUrl url; ///< After redirects.
    QByteArray contentType;
    QByteArray bytes;
};

/// Gets an http or https address, and waits. `progress` is called a few times a second. Throws Error.
Fetched fetch(const QUrl &url, const FetchLimits &limits = {}, const Progress &progress = {});

/// "www.", "feeds." and "rss." make no difference.
bool isSameSite(const QUrl &one, const QUrl &other);

} // namespace copydesk
