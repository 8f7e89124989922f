#include "ui/theme.h"

#include "core/files.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPalette>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr Colours Light{QColor(0xF3, 0xF4, 0xF6), QColor(0xFF, 0xFF, 0xFF), QColor(0xDC, 0xE0, 0xE6),
                        QColor(0x1B, 0x21, 0x2B), QColor(0x5B, 0x65, 0x73), QColor(0x0B, 0x66, 0xB2),
                        QColor(0xB4, 0x53, 0x09), QColor(0x5B, 0x65, 0x73), QColor(0xCB, 0xD2, 0xDB)};
constexpr Colours Dark{QColor(0x15, 0x18, 0x1D), QColor(0x1F, 0x23, 0x2A), QColor(0x34, 0x3A, 0x45),
                       QColor(0xE8, 0xEB, 0xF0), QColor(0xA2, 0xAB, 0xB9), QColor(0x6C, 0xB8, 0xF0),
                       QColor(0xF0, 0xA8, 0x4B), QColor(0xB4, 0xBC, 0xC8), QColor(0x48, 0x51, 0x5F)};

const Colours *inUse = &Light;
double scaleInUse = 1;

QPalette paletteOf(const Colours &scheme)
{
    QPalette palette(scheme.surface, scheme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(scheme.quietText, 0.6F));
    }
    palette.setColor(QPalette::Base, scheme.surface);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(QPalette::ToolTipBase, scheme.surface);
    palette.setColor(QPalette::PlaceholderText, scheme.quietText);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, scheme.surface);
    palette.setColor(QPalette::Link, scheme.accent);
    return palette;
}

QString styleSheetOf(const Colours &scheme)
{
    QString sheet;
    for (const QFileInfo &file : QDir(u":/style"_s).entryInfoList())
        sheet += QString::fromUtf8(readFile(file.filePath()));
    const std::initializer_list<std::pair<QString, QColor>> names{
        {u"@window"_s, scheme.window},
        {u"@surface"_s, scheme.surface},
        {u"@border"_s, scheme.border},
        {u"@text"_s, scheme.text},
        {u"@quiet"_s, scheme.quietText},
        {u"@accent"_s, scheme.accent},
        {u"@caution"_s, scheme.caution},
        {u"@crowd"_s, scheme.crowd},
        {u"@hover"_s, withAlpha(scheme.accent, 0.1F)},
        {u"@warning"_s, withAlpha(scheme.caution, 0.13F)},
    };
    for (const auto &[name, colour] : names)
        sheet.replace(name, colour.name(QColor::HexArgb));
    return sheet.replace(u"@headlineSize"_s, u"%1pt"_s.arg(15 * scaleInUse))
        .replace(u"@bodySize"_s, u"%1pt"_s.arg(10.5 * scaleInUse));
}

} // namespace

const Colours &colours()
{
    return *inUse;
}

const Colours &paperColours()
{
    return Light;
}

QColor withAlpha(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

double textScale()
{
    return scaleInUse;
}

void applyAppearance(Appearance appearance, double textScale)
{
    // Qt 6.4 has no colour scheme, but the desktop's palette, before it is replaced, tells the same.
    static const bool desktopIsDark = [] {
        const bool isDark = QApplication::palette().window().color().lightness() < 128;
        QApplication::setStyle(u"Fusion"_s);
        const QDir carried(QApplication::applicationDirPath()
                           + u"/../share/copydesk/fonts"_s); // In the archive.
        for (const QFileInfo &file : carried.entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
        QFont font = QApplication::font();
        font.setFamilies({u"Inter"_s, font.family()});
        QApplication::setFont(font);
        return isDark;
    }();
    inUse = appearance == Appearance::Dark || (appearance == Appearance::System && desktopIsDark) ? &Dark
                                                                                                  : &Light;
    scaleInUse = textScale;
    QApplication::setPalette(paletteOf(*inUse));
    qApp->setStyleSheet(styleSheetOf(*inUse));
}

} // namespace copydesk
