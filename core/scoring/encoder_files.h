#pragma once

#include <QString>
#include <QUrl>

#include <functional>
#include <vector>

namespace copydesk {

/// A pretrained encoder on the Hugging Face hub, pinned to the byte.
struct EncoderRelease {
    struct File {
        QString name;
        qint64 size = 0;
        QByteArray sha256; ///< In hexadecimal.
    };

    QString repository;
    QString revision;
    std::vector<File> files;
};

const EncoderRelease &pinnedEncoder();
/// Its layers, and the numbers in each one's state.
inline constexpr int EncoderDepth = 12;
inline constexpr std::size_t EncoderWidth = 384;

using DownloadProgress = std::function<void(qint64 bytes, qint64 total)>;

/// Downloads what `folder` lacks of the release, or has damaged. A file gets its name only once its checksum
/// is right, so a failure leaves nothing behind. Tries three times, then throws Error.
void downloadEncoder(const EncoderRelease &release, const QUrl &hub, const QString &folder,
                     const DownloadProgress &progress);

/// Throws Error unless `folder` holds exactly the release's files.
void verifyEncoder(const EncoderRelease &release, const QString &folder);

/// The folder of the pinned encoder: `named` or $COPYDESK_ENCODER or the one that a package brought, if
/// there is one, and otherwise the user's cache, into which it is downloaded if missing or damaged. Throws
/// Error.
QString provideEncoder(const QString &named, const DownloadProgress &progress);

} // namespace copydesk
