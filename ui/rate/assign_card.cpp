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
{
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
    form->setVerticalSpacing(6);
    form->addRow(tr("Raters"), m_raters);
    form->addRow(m_usesSelection);
    form->addRow(tr("Articles to sample"), m_count);
    form->addRow(tr("Overlap"), m_overlap);
    m_usesSelection->hide();
    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(plainLabel(Look::Heading, tr("Assign")));
    layout->addWidget(
        wrappingLabel(Look::Small, tr("Each rater gets a file that holds the texts as they are now. They "
                                      "open it in their own Copydesk, and send a file back.")));
    layout->addLayout(form);
    layout->addWidget(assign, 0, Qt::AlignRight);

    connect(m_raters, &QLineEdit::textChanged, assign,
            [this, assign] { assign->setEnabled(!raters().isEmpty()); });
    connect(m_usesSelection, &QCheckBox::toggled, m_count, &QWidget::setDisabled);
    connect(assign, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Where to write the assignment files"),
                     [this](const QString &folder) { request(folder); });
    });
}

void AssignCard::setSelection(const std::vector<qint64> &texts)
{
    m_selection = texts;
    m_usesSelection->setText(tr("Assign the %1 chosen in the Library")
                                 .arg(countText(std::ssize(texts), tr("article"), tr("articles"))));
    m_usesSelection->setChecked(!texts.empty());
    m_usesSelection->setVisible(!texts.empty());
    m_raters->setFocus();
}

QStringList AssignCard::raters() const
{
    QStringList names = m_raters->text().split(u',');
    names.removeIf([](const QString &name) { return name.trimmed().isEmpty(); });
    return names;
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
