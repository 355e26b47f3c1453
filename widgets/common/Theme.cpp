#include "widgets/common/Theme.h"

#include "widgets/common/FlatStyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QPalette>
#include <QRawFont>
#include <QToolTip>

#include <array>
#include <cmath>

namespace unspool {
namespace {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteFor(bool dark)
{
    const auto pick = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    const QColor text = pick(0x1F2328, 0xDDE1E6);
    QPalette palette(pick(0xFAFBFC, 0x363A42), pick(0xF1F3F5, 0x292C32));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0xA3AAB2, 0x676D76));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1D1F23));
    palette.setColor(QPalette::AlternateBase, pick(0xF7F8FA, 0x222529));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x363A42));
    palette.setColor(QPalette::Highlight, pick(0xBBD7FB, 0x2A4E7E));
    palette.setColor(QPalette::Link, pick(0x0B62D6, 0x6CB0FF));
    palette.setColor(QPalette::PlaceholderText, pick(0x656D76, 0x939BA5));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const bool systemIsDark = isDark(QApplication::palette());
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteFor(theme == Theme::System ? systemIsDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

const Colors& colors()
{
    static const Colors light{0x656D76, 0xD5DAE0, 0x0B62D6, 0xC81E2B, 0xA85400, 0x8F6400, 0x7A3FD1, 0x15753A};
    static const Colors dark{0x939BA5, 0x40454E, 0x6CB0FF, 0xFF7B72, 0xF5A35C, 0xE3B341, 0xC9A2FF, 0x86D195};
    return isDark(QApplication::palette()) ? dark : light;
}

QColor kindColor(u32 kind)
{
    // Red and orange are left to problems and gaps.
    static constexpr std::array<QRgb, 10> kFirst{0x8A94A3, 0x4C8DF0, 0x3FB27F, 0xA974E8, 0xD9BC3C,
                                                 0x35B8CF, 0xE377B8, 0x93BE45, 0x6670D6, 0xA98B72};
    if (kind < kFirst.size())
        return kFirst.at(kind);
    constexpr double kGoldenRatio = 0.618033988749895;
    const double hue = 0.14 + 0.76 * std::fmod(kind * kGoldenRatio, 1.0);
    return QColor::fromHslF(static_cast<float>(hue), 0.5F, kind % 2 == 0 ? 0.48F : 0.62F);
}

QColor tint(QColor color, float strength)
{
    color.setAlphaF(strength);
    return color;
}

QFont fixedFont()
{
    static const QString family = [] {
        const QString bundled = "DejaVu Sans Mono";
        const QFont system = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        const QFontMetrics metrics(system);
        const bool exists = !QRawFont::fromFont(system).fontTable("cmap").isEmpty();
        return exists && metrics.horizontalAdvance('i') == metrics.horizontalAdvance('W') ? system.family() : bundled;
    }();
    QFont font = QApplication::font();
    font.setFamily(family);
    // Without ligatures, every character keeps its column.
    font.setStyleHint(QFont::Monospace, QFont::PreferNoShaping);
    return font;
}

int rowHeight(const QFont& font)
{
    return QFontMetrics(font).height() + 5;
}

} // namespace unspool
