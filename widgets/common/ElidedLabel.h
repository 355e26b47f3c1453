#pragma once

#include <QLabel>
#include <QStylePainter>

namespace unspool {

/// A line of plain text that asks for no width. What does not fit ends in an ellipsis, so that a cut number is not
/// taken for a smaller one.
class ElidedLabel : public QLabel {
public:
    ElidedLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QString shownText() const { return fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter(this).drawItemText(contentsRect(), Qt::AlignLeft | Qt::AlignVCenter, palette(), isEnabled(),
                                         shownText(), foregroundRole());
    }
};

} // namespace unspool
