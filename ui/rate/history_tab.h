#pragma once

#include "ui/rate/submissions_tab.h"

class QLabel;

namespace copydesk {

/// All that the desk's rater has handed in, with what they have since corrected.
class HistoryTab : public SubmissionsTab
{
    Q_OBJECT

public:
    explicit HistoryTab(Workspace &workspace, QWidget *parent = nullptr);

Q_SIGNALS:
    void correctionRequested(qint64 text);

protected:
    void refresh() override;
    Report::Section tableOf(const std::vector<ListedSubmission> &submissions) const override;

private:
    void presentMarks();

    QWidget *m_marks;
    PerMeasure<QLabel *> m_markLabels{};
};

} // namespace copydesk
