#include "widgets/status/NoticeBar.h"

#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace unspool {
namespace {

class NoticeRow : public QWidget {
public:
    explicit NoticeRow(Notice::Tone tone) : m_tone(tone) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QColor color = m_tone == Notice::Tone::Error     ? colors().problem
                             : m_tone == Notice::Tone::Warning ? colors().warning
                                                               : colors().accent;
        QPainter painter(this);
        painter.fillRect(rect(), tint(color, 0.13F));
        painter.fillRect(0, 0, 3, height(), color);
        painter.fillRect(0, height() - 1, width(), 1, colors().line);
    }

private:
    Notice::Tone m_tone;
};

} // namespace

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Notices"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    stackWidgets(this, {});
}

void NoticeBar::post(const QString& topic, const Notice& notice)
{
    Posted& posted = m_posted[topic];
    if (posted.text == notice.text)
        return;
    if (posted.row != nullptr) {
        posted.row->hide();
        posted.row->deleteLater();
    }
    posted = {notice.text, notice.text.isEmpty() ? nullptr : new NoticeRow(notice.tone)};
    if (posted.row == nullptr)
        return;

    auto* label = new QLabel(notice.text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(120);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(posted.row);
    row->setContentsMargins(11, 4, 4, 5);
    row->addWidget(label, 1);
    for (const Notice::Remedy& remedy : notice.remedies) {
        auto* button = new QPushButton(remedy.label);
        // Queued, since a remedy may withdraw its own notice.
        connect(button, &QPushButton::clicked, this, remedy.apply, Qt::QueuedConnection);
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(icon(Icon::Close));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Close the notice"));
    connect(close, &QToolButton::clicked, posted.row, &QWidget::hide);
    row->addWidget(close);
    layout()->addWidget(posted.row);
    posted.row->show();
}

QString NoticeBar::text() const
{
    QStringList lines;
    for (const Posted& posted : m_posted) {
        if (posted.row != nullptr && !posted.row->isHidden())
            lines << posted.text;
    }
    return lines.join('\n');
}

} // namespace unspool
