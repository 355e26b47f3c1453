#include "widgets/common/TaskLine.h"

#include "widgets/common/ElidedLabel.h"
#include "widgets/common/Wording.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include <utility>

namespace unspool {
namespace {

constexpr int kPatienceMs = 250;
constexpr int kSteps = 1000;

} // namespace

TaskLine::TaskLine() : m_label(new ElidedLabel), m_progress(new QProgressBar), m_button(new QToolButton)
{
    m_progress->setRange(0, kSteps);
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(120);
    m_button->setText(tr("Cancel"));
    // The same with and without the button, since a plot that changes its size is asked again.
    setFixedHeight(m_button->sizeHint().height());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 2, 0);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_button);

    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &TaskLine::refresh);
    connect(m_button, &QToolButton::clicked, this, [this] {
        if (std::exchange(m_cancelled, false))
            emit retryRequested();
        else
            emit cancelRequested();
        refresh();
    });
    refresh();
}

void TaskLine::setHint(const QString& text)
{
    m_hint = text;
    m_label->setToolTip(plainToolTip(text));
    refresh();
}

void TaskLine::setReadOut(const QString& text)
{
    m_readOut = text;
    refresh();
}

QString TaskLine::text() const
{
    return m_label->text();
}

void TaskLine::setBusy(bool busy)
{
    if (!std::exchange(m_busy, busy) && busy) {
        m_cancelled = false;
        m_progress->setValue(0);
        m_patience.start(kPatienceMs);
    }
    refresh();
}

void TaskLine::setProgress(double share)
{
    m_progress->setValue(qRound(share * kSteps));
}

void TaskLine::setCancelled()
{
    m_cancelled = true;
    refresh();
}

void TaskLine::refresh()
{
    const bool slow = m_busy && !m_patience.isActive();
    m_label->setText(!m_readOut.isEmpty() ? m_readOut : m_cancelled ? tr("Cancelled.") : m_hint);
    m_label->setForegroundRole(m_readOut.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_progress->setVisible(slow);
    m_button->setText(m_cancelled ? tr("Try Again") : tr("Cancel"));
    m_button->setVisible(slow || m_cancelled);
}

} // namespace unspool
