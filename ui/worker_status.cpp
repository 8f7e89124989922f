#include "ui/worker_status.h"

#include "core/assessment/phrasing.h"
#include "core/worker/worker.h"
#include "ui/widgets/parts.h"

namespace copydesk {

void showWorkerStatus(Worker &worker, QLabel &device, Notice &notice)
{
    QObject::connect(&worker, &Worker::starting, &notice, [&] {
        device.setText(Worker::tr("Starting the scorer…"));
        notice.setMessage({});
    });
    QObject::connect(&worker, &Worker::restarting, &device,
                     [&] { device.setText(Worker::tr("The scorer stopped. Starting it again…")); });
    QObject::connect(&worker, &Worker::downloading, &notice, [&](qint64 bytes, qint64 total) {
        notice.setMessage(
            Worker::tr("Downloading the language model, once only: %1 of %2. You can write meanwhile.")
                .arg(percentText(static_cast<double>(bytes) / static_cast<double>(total)),
                     QLocale().formattedDataSize(total, 0, QLocale::DataSizeSIFormat)));
    });
    QObject::connect(&worker, &Worker::ready, &notice, [&](const protocol::Ready &ready) {
        device.setText(Worker::tr("Scoring on %1").arg(ready.device));
        notice.setMessage(ready.notice);
    });
    QObject::connect(&worker, &Worker::unavailable, &notice, [&](const QString &reason) {
        device.setText(Worker::tr("Not scoring"));
        notice.setMessage(reason, Worker::tr("Try again"));
    });
    QObject::connect(&notice, &Notice::buttonClicked, &worker, &Worker::start);
}

} // namespace copydesk
