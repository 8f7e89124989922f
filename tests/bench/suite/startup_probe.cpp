// Preloaded into the real window. Once an editor has the focus and is painted, this types a key, and prints
// a line when that key is on the screen. It then holds the program until its standard input closes.

#include <QApplication>
#include <QKeyEvent>
#include <QTextEdit>
#include <QTimer>

#include <iostream>

namespace {

void typeInto(QTextEdit &editor)
{
    const int before = editor.document()->characterCount();
    QKeyEvent key(QEvent::KeyPress, Qt::Key_A, Qt::NoModifier, QStringLiteral("a"));
    QApplication::sendEvent(&editor, &key);
    editor.viewport()->repaint();
    if (editor.document()->characterCount() > before) {
        std::cout << "ready\n" << std::flush;
        std::cin.get();
    }
    QApplication::exit();
}

class StartupProbe : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        auto *editor = qobject_cast<QTextEdit *>(QApplication::focusWidget());
        m_hasPainted = m_hasPainted || (event->type() == QEvent::Paint && watched->isWidgetType());
        if (m_hasPainted && editor != nullptr) {
            QApplication::instance()->removeEventFilter(this);
            QTimer::singleShot(0, editor, [editor] { typeInto(*editor); });
        }
        return false;
    }

private:
    bool m_hasPainted = false;
};

void installProbe()
{
    qunsetenv("LD_PRELOAD"); // The worker must start as it always does.
    QApplication::instance()->installEventFilter(new StartupProbe(QApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installProbe)
