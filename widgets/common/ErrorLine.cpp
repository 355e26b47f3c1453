#include "widgets/common/ErrorLine.h"

#include "widgets/common/Theme.h"

#include <QEvent>

namespace unspool {

ErrorLine::ErrorLine()
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setForegroundRole(QPalette::WindowText);
    updateColor();
}

void ErrorLine::setError(const QString& text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

void ErrorLine::changeEvent(QEvent* event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && palette().color(QPalette::WindowText) != colors().problem)
        updateColor();
}

void ErrorLine::updateColor()
{
    QPalette tinted;
    tinted.setColor(QPalette::WindowText, colors().problem);
    setPalette(tinted);
}

} // namespace unspool
