#pragma once

class QLabel;

namespace copydesk {

class Notice;
class Worker;

/// Keeps `device` saying where the worker runs, and `notice` saying why it cannot, with a way to retry.
void showWorkerStatus(Worker &worker, QLabel &device, Notice &notice);

} // namespace copydesk
