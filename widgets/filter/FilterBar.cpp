#include "widgets/filter/FilterBar.h"

#include "widgets/common/Icons.h"
#include "widgets/common/Theme.h"
#include "widgets/filter/TermEdit.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace unspool {

FilterBar::FilterBar(QWidget* parent)
    : QWidget(parent), m_edit(new TermEdit), m_outcome(new QWidget), m_message(new QLabel),
      m_progress(new QProgressBar), m_cancel(new QToolButton), m_offer(new QToolButton)
{
    m_edit->setObjectName("filter");
    m_edit->setAccessibleName(tr("Filter"));
    m_edit->setPlaceholderText(tr("Filter, such as length > 100 and not marked (Ctrl+/)"));
    m_edit->addAction(icon(Icon::Filter), QLineEdit::LeadingPosition);
    QAction* history = m_edit->addAction(icon(Icon::Down), QLineEdit::TrailingPosition);
    history->setToolTip(tr("Earlier filters (Down)"));
    QAction* clear = m_edit->addAction(icon(Icon::Close), QLineEdit::TrailingPosition);
    clear->setToolTip(tr("Clear the filter (Esc)"));
    clear->setVisible(false);

    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(16 * fontMetrics().horizontalAdvance('0'), fontMetrics().height() / 2);
    m_cancel->setText(tr("Stop"));
    m_cancel->setAutoRaise(true);
    m_cancel->setFocusPolicy(Qt::NoFocus);
    m_cancel->setFixedHeight(fontMetrics().height() + 4);
    m_offer->setObjectName("offer");
    m_offer->setFixedHeight(m_cancel->height());
    m_offer->hide();
    m_message->setMinimumHeight(m_cancel->height());

    auto* outcome = new QHBoxLayout(m_outcome);
    outcome->setContentsMargins(4, 0, 0, 0);
    outcome->addWidget(m_message, 1);
    outcome->addWidget(m_offer);
    outcome->addWidget(m_progress);
    outcome->addWidget(m_cancel);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(4, 3, 4, 3);
    rows->setSpacing(1);
    rows->addWidget(m_edit);
    rows->addWidget(m_outcome);
    setFocusProxy(m_edit);
    setMessage({});
    setProgress(std::nullopt);

    connect(history, &QAction::triggered, m_edit, &TermEdit::showHistory);
    connect(clear, &QAction::triggered, m_edit, &QLineEdit::clear);
    connect(m_edit, &QLineEdit::textChanged, clear,
            [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    connect(m_offer, &QToolButton::clicked, this, &FilterBar::offerTaken);
    connect(m_cancel, &QToolButton::clicked, this, &FilterBar::cancelRequested);
}

void FilterBar::setMessage(const QString& text, Tone tone)
{
    m_tone = tone;
    m_message->setText(text);
    m_edit->setAccessibleDescription(text);
    m_outcome->setVisible(!text.isEmpty());
    updateColor();
}

QString FilterBar::message() const
{
    return m_message->text();
}

void FilterBar::setOffer(const QString& title)
{
    m_offer->setText(QString(title).replace("&", "&&"));
    m_offer->setVisible(!title.isEmpty());
}

void FilterBar::setProgress(std::optional<double> share)
{
    m_progress->setValue(qRound(share.value_or(0) * m_progress->maximum()));
    m_progress->setVisible(share.has_value());
    m_cancel->setVisible(share.has_value());
}

void FilterBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        updateColor();
}

void FilterBar::updateColor()
{
    QPalette text;
    text.setColor(QPalette::WindowText, m_tone == Tone::Error ? colors().problem : colors().dim);
    m_message->setPalette(text);
}

} // namespace unspool
