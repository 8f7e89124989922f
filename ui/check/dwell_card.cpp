#include "ui/check/dwell_card.h"

#include "core/assessment/phrasing.h"
#include "core/dwell/observed_dwell.h"
#include "ui/plots/dwell_plot.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QComboBox>

namespace copydesk {

DwellCard::DwellCard(QWidget *parent)
    : QFrame(parent)
    , m_q(plainLabel(Look::Quiet))
    , m_verdict(new ElidedLabel(Look::Plain))
    , m_section(new QComboBox)
    , m_plot(new DwellPlot)
    , m_basis(wrappingLabel(Look::Small))
{
    m_q->setObjectName("dwellQ");
    m_q->setToolTip(
        toolTipOf(tr("q is the mean bin of reading time, from 0 to 12. One point more is twice as long.")));
    m_verdict->setObjectName("dwellVerdict");
    m_basis->setObjectName("dwellBasis");
    m_section->setObjectName("dwellSection");
    m_section->setAccessibleName(tr("Section to compare with"));
    m_section->setToolTip(toolTipOf(tr("The grey bars show what readers did in this section.")));
    m_section->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_section->setMinimumContentsLength(9);
    m_plot->setMinimumHeight(72);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Dwell time"));

    auto *top = new QHBoxLayout;
    top->addWidget(plainLabel(Look::Heading, accessibleName()), 1);
    top->addWidget(m_section);
    top->addWidget(m_q);
    QVBoxLayout *layout = layOutAsCard(this);
    layout->addLayout(top);
    layout->addWidget(m_verdict);
    layout->addWidget(m_plot, 1);
    layout->addWidget(m_basis);

    connect(m_section, &QComboBox::activated, this,
            [this](int index) { chooseSection(m_sections.at(index).name); });
}

void DwellCard::follow(Workspace &workspace)
{
    // The library changes with each saved keystroke, and its dwell seldom. Without it, the card is still
    // right.
    const auto ignoreFailure = [](const QString & /*message*/) {};
    connect(&workspace, &Workspace::libraryChanged, this, [=, this, &workspace] {
        workspace.reader().run(
            this,
            [known = m_dwellMark](Library &library) {
                const QString mark = observedMark(library.database);
                return std::pair(mark, mark == known ? std::nullopt
                                                     : std::optional(SectionDwell::all(library.database)));
            },
            [this](const auto &found) {
                m_dwellMark = found.first;
                if (found.second)
                    setSections(*found.second);
            },
            ignoreFailure);
    });
    connect(&workspace, &Workspace::checkRequested, this, [=, this, &workspace](qint64 text) {
        workspace.reader().run(
            this, [text](Library &library) { return sectionOfText(library.database, text); },
            [this](const QString &name) { chooseSection(name); }, ignoreFailure);
    });
}

void DwellCard::present(const Assessment &assessment)
{
    m_assessment = assessment;
    redraw();
}

void DwellCard::setSections(std::vector<SectionDwell> sections)
{
    m_sections = std::move(sections);
    m_section->clear();
    for (const SectionDwell &section : m_sections)
        m_section->addItem(section.name.isEmpty() ? tr("All stories") : section.name);
    redraw();
}

void DwellCard::chooseSection(const QString &name)
{
    m_sectionName = name;
    redraw();
}

void DwellCard::redraw()
{
    if (!m_assessment.dwell)
        return;
    const DwellHistogram &estimate = *m_assessment.dwell;

    // The general estimate is on a scale of its own, so it is never set beside what readers did.
    std::optional<SectionDwell> section;
    if (!m_assessment.dwellBasis.isEmpty() && !m_sections.empty()) {
        const auto named = std::ranges::find(m_sections, m_sectionName, &SectionDwell::name);
        m_section->setCurrentIndex(named == m_sections.end() ? 0
                                                             : static_cast<int>(named - m_sections.begin()));
        section = m_sections.at(m_section->currentIndex());
    }
    m_section->setVisible(section && m_sections.size() > 1);

    m_q->setText(tr("q %1 of 12").arg(scoreText(estimate.q())));
    if (section)
        m_verdict->setText(dwellComparison(estimate.q() - section->medianQ,
                                           section->name.isEmpty() ? tr("most of your stories")
                                                                   : tr("most in %1").arg(section->name)));
    else
        m_verdict->setText(dwellVerdict(estimate, m_assessment.peers));
    m_plot->setEstimate(estimate, section);
    m_basis->setText(dwellCaveat(m_assessment));
    setAccessibleDescription(QStringList{m_verdict->text(), m_q->text(), m_basis->text()}.join(u". "));
}

} // namespace copydesk
