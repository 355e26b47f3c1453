#include "app/window/StatusLine.h"

#include "app/document/Document.h"
#include "decoder/base/Plural.h"
#include "decoder/platform/Provenance.h"
#include "decoder/platform/System.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/problems/LossGroups.h"

#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace unspool {
namespace {

using State = Document::State;

constexpr int kProgressSteps = 1000;
constexpr int kPatienceMs = 100;
constexpr QStringView kSeparator = u"  ·  ";

} // namespace

StatusLine::StatusLine(Document& document, QWidget* parent)
    : QStatusBar(parent), m_document(document), m_summary(new QLabel), m_troubles(new QLabel), m_backend(new QLabel),
      m_progress(new QProgressBar), m_cancel(new QToolButton)
{
    setSizeGripEnabled(false);
    m_summary->setIndent(6);
    m_summary->setMinimumWidth(1);
    m_backend->setMinimumWidth(1);
    m_backend->setContentsMargins(8, 0, 6, 0);
    m_backend->setTextFormat(Qt::PlainText);
    m_backend->setForegroundRole(QPalette::PlaceholderText);
    m_troubles->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_troubles->setIndent(12);
    m_progress->setAccessibleName(tr("Progress of decoding"));
    m_progress->setRange(0, kProgressSteps);
    m_progress->setFixedSize(200, fontMetrics().height() + 2);
    m_cancel->setText(tr("Cancel"));
    m_cancel->setFixedHeight(fontMetrics().height() + 4);
    m_summary->setMinimumHeight(m_cancel->height());
    addWidget(m_summary);
    addWidget(m_troubles);
    addPermanentWidget(m_progress);
    addPermanentWidget(m_cancel);
    addPermanentWidget(m_backend);

    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &StatusLine::refresh);
    connect(m_cancel, &QToolButton::clicked, &document, &Document::cancel);
    connect(m_troubles, &QLabel::linkActivated, this, &StatusLine::problemsRequested);
    connect(&document, &Document::progressed, this, &StatusLine::refresh);
    connect(&document, &Document::stateChanged, this, &StatusLine::followState);
    connect(&document.streamSource(), &StreamSource::changed, this, &StatusLine::refresh);
    refresh();
}

QString StatusLine::text() const
{
    QStringList parts{m_summary->text(), troubleText(), m_backend->text()};
    parts.removeAll(QString());
    return parts.join(kSeparator);
}

void StatusLine::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
    QStatusBar::changeEvent(event);
}

void StatusLine::followState()
{
    if (m_document.state() == State::Decoding && !m_progress->isVisible())
        m_patience.start(kPatienceMs);
    else
        m_patience.stop();
    refresh();
}

void StatusLine::refresh()
{
    const State state = m_document.state();
    const Document::Progress& progress = m_document.progress();
    const bool decoding = state == State::Decoding;
    if (m_patience.isActive() &&
        (m_document.index() ? m_document.index()->complete : m_document.stream() && !m_document.plan()))
        return;
    m_progress->setVisible(decoding && !m_patience.isActive());
    m_cancel->setVisible(decoding && !m_patience.isActive());
    m_progress->setValue(
        progress.unwrapped ? static_cast<int>(*progress.unwrapped * kProgressSteps)
                           : static_cast<int>(progress.bytesDone * kProgressSteps / std::max<u64>(progress.bytes, 1)));

    QStringList parts;
    if (progress.unwrapped) {
        if (decoding && !m_patience.isActive())
            parts << tr("Unwrapping %1…").arg(sizeText(sizeOf(m_document.streamSource().parts())));
    } else if (decoding || state == State::Done || state == State::Cancelled) {
        parts << tr("%1 packets", nullptr, pluralOf(progress.packets)).arg(countText(progress.packets));
        const QString decoded = sizeText(progress.bytesDecoded);
        if (state != State::Done)
            parts << tr("%1 of %2").arg(sizeText(progress.bytesDone), sizeText(progress.bytes));
        else if (m_document.isRecalled())
            parts << decoded << tr("index from the cache");
        else if (progress.bytesDecoded < progress.bytesDone)
            parts << sizeText(progress.bytesDone)
                  << tr("the last %1 in %2").arg(decoded, durationText(progress.seconds));
        else
            parts << tr("%1 in %2").arg(decoded, durationText(progress.seconds));
        if (progress.seconds > 0)
            parts << rateText(static_cast<double>(progress.bytesDecoded) / progress.seconds);
    } else if (const auto& stream = m_document.stream()) {
        if (const u64 units = stream->units().count; units > 0)
            parts << tr("%1 units", nullptr, pluralOf(units)).arg(countText(units));
        parts << sizeText(stream->size());
    }
    if (const double seconds = m_document.carrierSource().seconds(); seconds > 0 && !progress.unwrapped)
        parts << tr("unwrapped in %1").arg(durationText(seconds));
    if (m_document.streamSource().isFollowing())
        parts << tr("following");
    m_summary->setText(parts.join(kSeparator));
    m_troubles->setText(
        QString("<a href='problems' style='color: %1'>%2</a>").arg(colors().problem.name(), troubleText()));
    m_backend->setText(state == State::Done && !m_document.isRecalled() ? backendText() : QString());
}

QString StatusLine::troubleText() const
{
    const auto& index = m_document.index();
    const Provenance* provenance = m_document.stream() ? m_document.stream()->provenance() : nullptr;
    QStringList parts;
    if (const u64 losses = provenance != nullptr ? lossesIn(*provenance) : 0; losses > 0)
        parts << tr("%1 losses", nullptr, pluralOf(losses)).arg(countText(losses));
    if (index && index->gaps > 0)
        parts << tr("%1 gaps", nullptr, pluralOf(index->gaps)).arg(countText(index->gaps));
    if (index && index->marked > 0)
        parts << tr("%1 marked", nullptr, pluralOf(index->marked)).arg(countText(index->marked));
    return parts.join(", ");
}

QString StatusLine::backendText() const
{
    static const QString processor = QString::fromStdString(processorName());
    const DecodeResult& result = m_document.result();
    QString backend = backendName(result.backend);
    if (result.backend == Backend::Threads)
        backend = tr("%1 (%2)").arg(backend).arg(result.threads);
    const bool onGpu = result.backend == Backend::Cuda && m_document.gpu();
    const QString device = onGpu ? QString::fromStdString(m_document.gpu()->name) : processor;
    return device.isEmpty() ? backend : tr("%1 on %2").arg(backend, device);
}

} // namespace unspool
