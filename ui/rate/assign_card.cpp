#include "ui/rate/assign_card.h"

#include "core/assessment/phrasing.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace copydesk {

AssignCard::AssignCard(QWidget *parent)
    : QFrame(parent)
    , m_raters(new QLineEdit)
    , m_count(new QSpinBox)
    , m_usesSelection(new QCheckBox)
    , m_overlap(new QSpinBox)
    , m_workload(wrappingLabel(Look::Quiet))
{
    setFocusProxy(m_raters);
    m_workload->setObjectName("workload");
    m_raters->setObjectName("assignees");
    m_raters->setPlaceholderText(tr("Names, with commas between"));
    m_count->setObjectName("assignCount");
    m_count->setRange(0, 100'000);
    m_count->setValue(20);
    m_count->setSpecialValueText(tr("none: only write the files again"));
    m_usesSelection->setObjectName("assignsSelection");
    m_overlap->setObjectName("overlap");
    m_overlap->setRange(0, 100);
    m_overlap->setValue(100);
    m_overlap->setSuffix(tr("% of them"));
    m_overlap->setToolTip(toolTipOf(
        tr("These get the protocol's number of raters, and the others one. Agreement is measured on them.")));
    auto *assign = new QPushButton(tr("Write assignment files…"));
    assign->setObjectName("assign");
    assign->setEnabled(false);

    auto *form = new QFormLayout;
    form->setContentsMargins(0, 6, 0, 4);
    form->setVerticalSpacing(6);
    form->addRow(tr("Raters"), m_raters);
    form->addRow(m_usesSelection);
    form->addRow(tr("Articles to sample"), m_count);
    form->addRow(tr("Rated by several"), m_overlap);
    m_usesSelection->hide();
    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(plainLabel(Look::Heading, tr("Assign")));
    layout->addWidget(
        wrappingLabel(Look::Small, tr("Each rater gets a file that holds the texts as they are now. They "
                                      "open it in their own Copydesk, and send a file back.")));
    layout->addLayout(form);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_workload, 1);
    bottom->addWidget(assign);
    layout->addLayout(bottom);

    connect(m_raters, &QLineEdit::textChanged, assign,
            [this, assign] { assign->setEnabled(!raters().isEmpty()); });
    connect(m_usesSelection, &QCheckBox::toggled, m_count, &QWidget::setDisabled);
    connect(m_raters, &QLineEdit::textChanged, this, &AssignCard::presentWorkload);
    connect(m_usesSelection, &QCheckBox::toggled, this, &AssignCard::presentWorkload);
    for (const QSpinBox *box : {m_count, m_overlap})
        connect(box, &QSpinBox::valueChanged, this, &AssignCard::presentWorkload);
    connect(assign, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Where to write the assignment files"),
                     [this](const QString &folder) { request(folder); });
    });
}

void AssignCard::setProtocol(const RatingProtocol &protocol)
{
    m_protocol = protocol;
    presentWorkload();
}

void AssignCard::setSelection(const std::vector<qint64> &texts)
{
    m_selection = texts;
    m_usesSelection->setText(tr("Assign the %1 chosen in the Library")
                                 .arg(countText(std::ssize(texts), tr("article"), tr("articles"))));
    m_usesSelection->setChecked(!texts.empty());
    m_usesSelection->setVisible(!texts.empty());
    m_raters->setFocus();
    presentWorkload();
}

QStringList AssignCard::raters() const
{
    QStringList names = m_raters->text().split(u',');
    names.removeIf([](const QString &name) { return name.trimmed().isEmpty(); });
    return names;
}

void AssignCard::presentWorkload()
{
    const qint64 team = raters().size();
    const qint64 articles = m_usesSelection->isChecked() ? std::ssize(m_selection) : m_count->value();
    if (team == 0 || articles == 0) {
        m_workload->clear();
        return;
    }
    const auto dividedUp = [](qint64 whole, qint64 parts) { return (whole + parts - 1) / parts; };
    const qint64 shared = std::lround(static_cast<double>(articles * m_overlap->value()) / 100);
    const qint64 each =
        dividedUp(articles + (shared * (std::min<qint64>(team, m_protocol.ratersPerArticle) - 1)), team);
    QString text = tr("About %1 each").arg(countText(each, tr("article"), tr("articles")));
    if (m_protocol.dailyNumber > 0)
        text +=
            u", "_s + countText(dividedUp(each, m_protocol.dailyNumber), tr("day's work"), tr("days' work"));
    m_workload->setText(text);
}

void AssignCard::request(const QString &folder)
{
    QStringList arguments{u"assign"_s, u"--format=json"_s, u"--out="_s + folder,
                          u"--overlap=%1"_s.arg(m_overlap->value())};
    for (const QString &rater : raters())
        arguments += u"--rater="_s + rater.trimmed();
    QByteArray texts;
    if (m_usesSelection->isChecked()) {
        for (const qint64 text : m_selection)
            texts += QByteArray::number(text) + '\n';
    }
    arguments += texts.isEmpty() ? u"--count=%1"_s.arg(m_count->value()) : u"--texts"_s;
    Q_EMIT requested(arguments, texts);
}

} // namespace copydesk
