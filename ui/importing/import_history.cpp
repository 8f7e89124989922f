#include "ui/importing/import_history.h"

#include "ui/importing/import_wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString nameOfKind(const QString &key)
{
    const auto *kind = std::ranges::find(ImportKinds, key, [](ImportKind known) { return keyOf(known); });
    return kind == ImportKinds.end() ? key : nameOf(*kind);
}

} // namespace

ImportHistory::ImportHistory(Workspace &workspace, QWidget *parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_list(new QTreeWidget)
    , m_progress(new JobBar)
    , m_notice(new Notice)
{
    setWindowTitle(tr("Import history"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 420);
    m_list->setObjectName("pastImports");
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("When"), tr("What"), tr("From"), tr("Outcome")});
    m_list->setRootIsDecorated(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *undoing = buttons->addButton(tr("Undo this import…"), QDialogButtonBox::ActionRole);
    undoing->setObjectName("undoPastImport");
    undoing->setEnabled(false);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_notice, m_list, m_progress, buttons})
        layout->addWidget(widget);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QTreeWidget::currentItemChanged, undoing,
            [undoing](const QTreeWidgetItem *item) { undoing->setEnabled(item != nullptr); });
    connect(undoing, &QPushButton::clicked, this, [this] {
        const QTreeWidgetItem *item = m_list->currentItem();
        confirm(
            this, tr("Undo import"),
            tr("Take what %1 brought out of the library? The file itself is not touched.").arg(item->text(2)),
            tr("Undo"), [this, key = item->data(0, Qt::UserRole).toString()] { undo(key); });
    });
    reload();
}

void ImportHistory::reload()
{
    const auto present = [this](const std::vector<PastImport> &imports) {
        m_list->clear();
        for (const PastImport &past : imports) {
            auto *item =
                new QTreeWidgetItem(m_list, {locale().toString(past.startedAt, QLocale::ShortFormat),
                                             nameOfKind(past.kind), shortNameOf(past.source), past.outcome});
            item->setData(0, Qt::UserRole, past.key);
            item->setToolTip(2, toolTipOf(past.source));
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
        if (imports.empty() && m_notice->message().isEmpty())
            m_notice->setMessage(tr("Nothing has been imported into this library."));
        for (int column = 0; column < m_list->columnCount(); ++column)
            m_list->resizeColumnToContents(column);
    };
    m_workspace.library().run(
        this, [](Library &library) { return pastImports(library.database); }, present,
        [this](const QString &reason) { m_notice->setMessage(reason); });
}

void ImportHistory::undo(const QString &key)
{
    Job *job = m_workspace.startJob({u"imports"_s, u"undo"_s, key, u"--format=json"_s});
    m_progress->follow(job, tr("Undoing"));
    connect(job, &Job::succeeded, this,
            [this](const QJsonObject &result) { m_notice->setMessage(result[u"summary"].toString()); });
    connect(job, &Job::succeeded, &m_workspace, &Workspace::scoringRequested);
    connect(job, &Job::failed, this, [this](const QString &reason) { m_notice->setMessage(reason); });
    connect(job, &Job::finished, this, &ImportHistory::reload);
}

} // namespace copydesk
