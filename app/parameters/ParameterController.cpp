#include "app/parameters/ParameterController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Desk.h"
#include "app/shell/Workspace.h"
#include "widgets/common/TaskLine.h"
#include "widgets/common/TermDrag.h"
#include "widgets/common/Wording.h"
#include "widgets/elements/ElementPanel.h"
#include "widgets/elements/ParameterView.h"
#include "widgets/model/Inspection.h"

#include <QDropEvent>
#include <QMenu>

namespace unspool {

ParameterController::ParameterController(Document& document, Inspection& inspection, Workspace& workspace,
                                         ElementPanel& panel, QWidget& packetList, QMenu& menu, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_panel(panel), m_view(panel.parameterView()),
      m_counter(document)
{
    QAction* find = menu.addAction(tr("Find a Para&meter…"), tr("Ctrl+P"), this, [&panel] {
        showPanel(&panel);
        panel.openSearch(true);
    });
    find->setEnabled(false);
    packetList.setAcceptDrops(true);
    packetList.installEventFilter(this);
    workspace.addBusyFlag([this] { return m_lister.isBusy() || m_reader.isBusy(); });

    TaskLine* line = &panel.taskLine();
    connect(line, &TaskLine::cancelRequested, this, [this, line] {
        m_counter.cancel();
        line->setCancelled();
    });
    connect(line, &TaskLine::retryRequested, this, &ParameterController::count);
    connect(&m_counter, &QueryRunner::busyChanged, line, &TaskLine::setBusy);
    connect(&m_counter, &QueryRunner::progressed, line, &TaskLine::setProgress);
    connect(&m_counter, &QueryRunner::failed, line, [line](const Message& why) { line->setHint(translated(why)); });
    connect(&m_counter, &QueryRunner::outdated, this, &ParameterController::count);
    connect(&inspection.store, &PacketStore::changed, this, [this, find] {
        find->setEnabled(m_inspection.store.index() != nullptr);
        followStore();
    });
    connect(&inspection.selection, &Selection::changed, this, &ParameterController::read);
    connect(&m_view, &ParameterView::visibilityChanged, this, [this] {
        list();
        count();
        read();
    });
}

bool ParameterController::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    const QStringList terms = termsIn(*drag->mimeData());
    if (terms.isEmpty())
        return false;
    drag->acceptProposedAction();
    for (const QString& term : event->type() == QEvent::Drop ? terms : QStringList())
        m_view.showAsColumn(term);
    return true;
}

void ParameterController::followStore()
{
    const PacketStore& store = m_inspection.store;
    if (!store.keptPackets()) {
        m_counter.cancel();
        m_reader.drop();
        m_content.census = nullptr;
        m_content.values = nullptr;
    }
    if (!store.index() || (m_content.parameters && m_content.parameters->layout() != store.wordedIndex()->layout)) {
        m_lister.drop();
        m_reader.drop();
        m_content.parameters = nullptr;
        m_content.values = nullptr;
    }
    show();
    list();
    if (!m_counter.isBusy())
        count();
}

void ParameterController::list()
{
    const auto& index = m_inspection.store.wordedIndex();
    if (!m_view.isVisible() || !index || m_content.parameters)
        return;
    m_lister.start([this, layout = index->layout](const Worker::Job& job) {
        std::shared_ptr<const Parameters> parameters;
        if (!failureOf([&] { parameters = std::make_shared<const Parameters>(layout); }).empty())
            return;
        job.post([this, parameters] {
            const auto& shown = m_inspection.store.wordedIndex();
            m_content.parameters = shown && shown->layout == parameters->layout() ? parameters : nullptr;
            show();
            read();
        });
    });
}

void ParameterController::count()
{
    const auto& index = m_inspection.store.index();
    if (!m_view.isVisible() || !index || (m_content.census && m_content.census->index() == index)) {
        m_counter.cancel();
        return;
    }
    m_counter.start([this, earlier = m_content.census](QueryRunner::Context& context) {
        context.post([this, census = std::make_shared<const Census>(context.scope, earlier.get())] {
            m_content.census = census;
            show();
            read();
        });
    });
}

void ParameterController::read()
{
    const OutlinePointer& selected = m_inspection.selection.packet();
    if (!m_view.isVisible() || !m_content.parameters || !m_content.census)
        return;
    // A gap has the number of the packet after it.
    const u64 end = selected ? valueOf(selected->row().packet) + (selected->row().isGap ? 0 : 1) : 0;
    if (end == 0 || end > m_content.census->index()->packets) {
        m_reader.drop();
        m_content.values = nullptr;
        show();
        return;
    }
    m_reader.start([this, content = m_content, threads = m_document.options().threadCount(),
                    packet = PacketNumber{end - 1}](const Worker::Job& job) {
        std::shared_ptr<const std::vector<std::optional<LatestValue>>> values;
        const Message failure = failureOf([&] {
            values = std::make_shared<const std::vector<std::optional<LatestValue>>>(
                latestValues(*content.census, *content.parameters, packet, content.census->index()->clock.get(),
                             {.threads = threads, .stop = job.stop()}));
        });
        job.post([this, packet, values, failure] {
            m_content.packet = packet;
            m_content.values = values;
            show();
            if (!failure.empty())
                m_panel.taskLine().setHint(translated(failure));
        });
    });
}

void ParameterController::show()
{
    m_view.setContent(m_content);
    m_panel.taskLine().setHint(m_content.values ? tr("At packet %1. Drag a parameter to a plot or to the packet list.")
                                                      .arg(countText(valueOf(m_content.packet)))
                                                : QString());
}

} // namespace unspool
