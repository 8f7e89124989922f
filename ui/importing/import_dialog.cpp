#include "ui/importing/import_dialog.h"

#include "ui/importing/import_preview_view.h"
#include "ui/importing/import_wording.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QScreen>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QComboBox *answerBox(const char *name, const std::initializer_list<std::pair<QString, QString>> &answers)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(answers.begin()->first);
    for (const auto &[text, value] : answers)
        box->addItem(text, value);
    return box;
}

} // namespace

ImportDialog::ImportDialog(Workspace &workspace, ImportKind kind, const QStringList &sources, QWidget *parent)
    : QDialog(parent)
    , m_plan(workspace, kind, sources, this)
    , m_kind(new QComboBox)
    , m_files(new QTabBar)
    , m_suggestion(new Notice)
    , m_preview(new ImportPreviewView)
    , m_notes(wrappingLabel(Look::Quiet))
    , m_problem(new Notice)
    , m_dates(answerBox("dateOrder", {{tr("Which comes first in dates?"), {}},
                                      {tr("The day: 31/01/2027"), u"day-first"_s},
                                      {tr("The month: 01/31/2027"), u"month-first"_s}}))
    , m_unit(answerBox("timeUnit", {{tr("Unit of time: as the file shows"), {}},
                                    {tr("Seconds"), u"seconds"_s},
                                    {tr("Milliseconds"), u"milliseconds"_s},
                                    {tr("Minutes"), u"minutes"_s}}))
    , m_createsArticles(new QCheckBox(tr("&Add the stories that the library lacks")))
{
    setWindowTitle(tr("Import"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1040, 620).boundedTo(0.9 * screen()->availableSize()));
    m_suggestion->setObjectName("importSuggestion");
    m_problem->setObjectName("importProblem");
    m_notes->setObjectName("importNotes");
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addLayout(makeHeading());
    layout->addWidget(m_suggestion);
    layout->addWidget(m_problem);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_notes);
    layout->addLayout(makeFooter());

    connect(&m_plan, &ImportPlan::changed, this, &ImportDialog::present);
    connect(m_problem, &Notice::buttonClicked, m_createsArticles, &QCheckBox::click);
    connect(m_suggestion, &Notice::buttonClicked, this,
            [this] { setKind(m_plan.likelierKind().value_or(m_plan.kind())); });
    connect(m_preview, &ImportPreviewView::columnChosen, this,
            [this](const QString &key, const QString &name) {
                ImportPlan::Corrections corrections = m_plan.corrections();
                corrections.columns[key] = name;
                m_plan.correct(corrections);
            });
    present();
}

QLayout *ImportDialog::makeHeading()
{
    m_files->setObjectName("importedFiles");
    m_files->setAccessibleName(tr("Files"));
    m_files->setExpanding(false);
    m_files->setDrawBase(false);
    m_files->setFocusPolicy(Qt::TabFocus);
    for (const ImportPlan::File &file : m_plan.files())
        m_files->setTabToolTip(m_files->addTab(shortNameOf(file.source).replace(u'&', u"&&"_s)),
                               toolTipOf(file.source));
    m_kind->setObjectName("importKind");
    for (const ImportKind kind : ImportKinds)
        m_kind->addItem(nameOf(kind));
    QLabel *label = plainLabel(Look::Quiet, tr("Import a&s"));
    label->setBuddy(m_kind);
    connect(m_files, &QTabBar::currentChanged, this, [this](int index) {
        m_preview->clear();
        m_plan.setCurrent(index);
    });
    connect(m_kind, &QComboBox::activated, this, [this](int index) { setKind(ImportKinds.at(index)); });

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_files, 1);
    heading->addWidget(label);
    heading->addWidget(m_kind);
    return heading;
}

QLayout *ImportDialog::makeFooter()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const qsizetype files = m_plan.files().size();
    m_import = buttons->addButton(files == 1 ? tr("Import") : tr("Import %L1 files").arg(files),
                                  QDialogButtonBox::AcceptRole);
    m_import->setObjectName("startImport");
    m_createsArticles->setObjectName("createsArticles");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_dates, &QComboBox::activated, this,
            [this] { correct(&ImportPlan::Corrections::dates, m_dates->currentData().toString()); });
    connect(m_unit, &QComboBox::activated, this,
            [this] { correct(&ImportPlan::Corrections::unit, m_unit->currentData().toString()); });
    connect(m_createsArticles, &QCheckBox::clicked, &m_plan, &ImportPlan::setCreatesArticles);

    auto *footer = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_dates, m_unit, m_createsArticles, buttons})
        footer->addWidget(widget);
    return footer;
}

void ImportDialog::setKind(ImportKind kind)
{
    m_preview->clear();
    m_plan.setKind(kind);
}

void ImportDialog::correct(QString ImportPlan::Corrections::*what, const QString &answer)
{
    ImportPlan::Corrections corrections = m_plan.corrections();
    corrections.*what = answer;
    m_plan.correct(corrections);
}

void ImportDialog::present()
{
    m_kind->setCurrentIndex(static_cast<int>(m_plan.kind()));
    const QIcon warning = style()->standardIcon(QStyle::SP_MessageBoxWarning);
    for (int index = 0; const ImportPlan::File &file : m_plan.files()) {
        if (file.hasProblem() == m_files->tabIcon(index).isNull()) // Each change lays out all the tabs.
            m_files->setTabIcon(index, file.hasProblem() ? warning : QIcon());
        ++index;
    }
    const std::optional<ImportKind> likelier = m_plan.likelierKind();
    const QString name = likelier ? nameOf(*likelier).toLower() : QString();
    m_suggestion->setMessage(likelier ? tr("This looks like %1, and not like articles.").arg(name)
                                      : QString(),
                             tr("Import as %1").arg(name));
    const std::optional<ImportPreview> &preview = m_plan.current().preview;
    if (preview) {
        showPreview(*preview);
    } else {
        m_notes->setText(tr("Reading…"));
        m_problem->setMessage({});
    }
    showQuestions(preview ? preview->question : QString());
    m_import->setEnabled(m_plan.canImport());
    m_import->setDefault(true);
}

void ImportDialog::showPreview(const ImportPreview &preview)
{
    constexpr int MostNotes = 5;
    constexpr int LongestNote = 240;
    const QStringList sources{m_plan.current().source};
    if (!preview.names.isEmpty()) // Otherwise the boxes stay, to take back the choice that went wrong.
        m_preview->present(preview);
    QStringList notes;
    for (const QString &notice : preview.notices.mid(0, preview.problem.isEmpty() ? MostNotes : 1)) {
        const QString note = forWindow(notice, sources);
        notes += note.size() > LongestNote
                     ? note.left(LongestNote / 2) + u" … "_s + note.right(LongestNote / 2)
                     : note;
    }
    m_notes->setText(notes.join(u'\n'));
    QString problem = m_plan.likelierKind() ? QString() : forWindow(preview.problem, sources);
    if (!problem.isEmpty() && m_plan.canImport())
        problem += tr(" The other files go in first, which may settle this.");
    const bool isUnmatched = m_plan.kind() == ImportKind::Dwell && notes.join(u' ').contains(u" (0%)");
    if (problem.isEmpty() && isUnmatched)
        m_problem->setMessage(
            tr("Hardly any of these stories is in the library, so their reading times would be left out. "
               "Import the articles first, or add them from this file, if it has headlines."),
            m_createsArticles->isChecked() ? QString() : tr("Add them"));
    else
        m_problem->setMessage(problem);
}

void ImportDialog::showQuestions(const QString &question)
{
    const ImportPlan::Corrections given = m_plan.corrections();
    const bool isDwell = m_plan.kind() == ImportKind::Dwell;
    m_dates->setCurrentIndex(std::max(0, m_dates->findData(given.dates)));
    m_dates->setVisible(question == u"dates" || !given.dates.isEmpty());
    m_unit->setCurrentIndex(std::max(0, m_unit->findData(given.unit)));
    m_unit->setVisible(isDwell || question == u"unit" || !given.unit.isEmpty());
    m_createsArticles->setVisible(isDwell);
}

} // namespace copydesk
