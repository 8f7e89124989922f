#include "ui/remembered_layout.h"

#include <QHeaderView>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace copydesk {
namespace {

/// Writes once the changes pause, since a drag makes many and each write waits for the disk.
class LayoutSetting : public QTimer
{
public:
    LayoutSetting(QWidget *widget, const QString &key)
        : QTimer(widget)
        , m_key(u"layout/"_s + key)
    {
        setSingleShot(true);
        callOnTimeout(this, &LayoutSetting::write);
    }

    ~LayoutSetting() override
    {
        if (isActive())
            write();
    }
    Q_DISABLE_COPY_MOVE(LayoutSetting)

    QVariant stored() const { return m_settings.value(m_key); }

    void store(const QVariant &value)
    {
        m_value = value;
        start(1s);
    }

private:
    void write() { m_settings.setValue(m_key, m_value); }

    QSettings m_settings;
    QString m_key;
    QVariant m_value;
};

} // namespace

void rememberLayout(QSplitter *splitter, const QString &key)
{
    auto *setting = new LayoutSetting(splitter, key);
    splitter->restoreState(setting->stored().toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, setting,
                     [=] { setting->store(splitter->saveState()); });
}

void rememberLayout(QHeaderView *header, const QString &key)
{
    auto *setting = new LayoutSetting(header, key);
    header->restoreState(setting->stored().toByteArray());
    const auto store = [=] { setting->store(header->saveState()); };
    QObject::connect(header, &QHeaderView::sectionResized, setting, store);
    QObject::connect(header, &QHeaderView::sectionMoved, setting, store);
    QObject::connect(header, &QHeaderView::sortIndicatorChanged, setting, store);
}

void rememberLayout(QTabBar *tabs, const QString &key)
{
    auto *setting = new LayoutSetting(tabs, key);
    tabs->setCurrentIndex(setting->stored().toInt());
    QObject::connect(tabs, &QTabBar::currentChanged, setting, [=](int index) { setting->store(index); });
}

} // namespace copydesk
