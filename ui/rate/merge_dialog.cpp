#include "ui/rate/merge_dialog.h"

#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace copydesk {

MergeDialog::MergeDialog(Workspace &workspace, const QStringList &paths, QWidget *parent)
    : QDialog(parent)
    , m_workspace(workspace)
{
    setWindowTitle(tr("Add to this library"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(560, std::min(90 + (80 * static_cast<int>(paths.size())), 480));
    auto *files = new QFrame;
    QVBoxLayout *list = layOutAsCard(files);
    for (const QString &path : paths) {
        QLabel *verdict = wrappingLabel(Look::Plain, tr("Reading…"));
        verdict->setObjectName("mergeVerdict");
        list->addWidget(wrappingLabel(Look::Strong, QFileInfo(path).fileName()));
        list->addWidget(verdict);
        list->addSpacing(8);
        m_waiting.emplace_back(path, verdict);
    }
    list->addStretch();
    auto *scroller = new QScrollArea;
    scroller->setWidget(files);
    scroller->setWidgetResizable(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_merge = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    m_merge->setObjectName("confirmMerge");
    m_merge->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(scroller);
    layout->addWidget(buttons);
    previewNext();
}

void MergeDialog::previewNext()
{
    if (m_waiting.isEmpty()) {
        m_merge->setEnabled(!m_sound.isEmpty());
        m_merge->setFocus();
        return;
    }
    const auto [path, verdict] = m_waiting.takeFirst();
    const Job *job =
        m_workspace.startJob({u"import"_s, u"ratings"_s, u"--preview"_s, u"--format=json"_s, u"--"_s, path});
    connect(job, &Job::succeeded, this, [this, file = path, label = verdict](const QJsonObject &result) {
        const ImportPreview preview = importPreviewFromJson(result);
        label->setText(preview.problem.isEmpty() ? preview.notices.join(u' ') : preview.problem);
        if (preview.problem.isEmpty())
            m_sound += file;
    });
    connect(job, &Job::failed, verdict, &QLabel::setText);
    connect(job, &Job::finished, this, &MergeDialog::previewNext);
}

} // namespace copydesk
