#include "tests/benchmarks/WindowTour.h"

#include "app/shell/Desk.h"
#include "app/window/WindowKeeper.h"
#include "decoder/query/FieldNames.h"
#include "tests/benchmarks/WindowMeasures.h"
#include "widgets/packets/PacketView.h"
#include "widgets/plots/PlotPanel.h"
#include "widgets/schema/SchemaEditor.h"

#include <QFileInfo>
#include <QScrollBar>
#include <QTimer>

namespace unspool {
namespace {

constexpr int kPlots = 100;

class Tour {
public:
    Tour(const QStringList& files, Backend backend) : m_files(files)
    {
        m_keeper.document().setOptions({.backend = backend});
        m_window.resize(1366, 768);
        m_window.setUnattended();
        m_window.show();
        QApplication::processEvents();
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_heartbeat, &QTimer::timeout, [this] { beat(); });
        m_heartbeat.start(2);
    }

    int run()
    {
        step("opening", [this] { m_window.open(m_files); });
        if (m_inspection.store.index() && m_inspection.store.index()->packets > 0)
            browse();
        SchemaEditor& editor = *m_window.findChild<SchemaEditor*>();
        step("the schema editor", [&] {
            showPanel(editor.parentWidget());
            waitUntil([&] { return !editor.isLoading(); });
        });
        m_scores.add(title("peak memory, with mapped files"), memoryFigure("VmHWM") * 1.048576, 500, "MB");
        return m_scores.exitCode();
    }

private:
    void browse()
    {
        Selection& selection = m_inspection.selection;
        const auto index = m_inspection.store.index();
        step("pinning", [&] { selection.setPinned(true); });
        step("selecting the last byte",
             [&] { selection.selectByte(ByteOffset{index->packetsEnd - 1}, 0xFF, Selection::Move::Jump); });
        const OutlinePointer packet = selection.packet();
        const Element element = selection.element();
        const QString term = QString::fromStdString(spellPath(*index->layout, packet->nodeId(element)));
        const QString number = packet->path(element).contains('[') ? "max(" + term + ')' : term;
        step("expanding", [&] { m_list.expandSelected(); });
        step("scrolling", [&] { m_list.setTopLine(m_list.lineCount()); });
        step("an element's column", [&] { m_inspection.presentation.toggleColumn(packet->path(element)); });
        step("a term's column", [&] { m_inspection.presentation.setTermShown(number, true); });
        step("a kind's table", [&] { m_list.showKind(m_inspection.store.kindName(packet->row())); });
        step("its last columns",
             [&] { m_list.horizontalScrollBar()->setValue(m_list.horizontalScrollBar()->maximum()); });
        step("sorting it", [&] { m_inspection.presentation.setSort({number, true}); });
        step("a plot", [&] { emit m_inspection.terms.plotRequested(term); });

        PlotPanel& plots = *m_window.findChild<PlotPanel*>();
        plots.setSetup({});
        step(QString("%1 plots, one by one").arg(kPlots), [&] {
            for (int i = 0; i < kPlots; ++i) {
                emit m_inspection.terms.plotRequested(QString("length + %1").arg(i));
                settle();
            }
        });
        step("a selection under them", [&] { selection.selectRow(m_list.lines().at(0).row, Selection::Move::Jump); });
    }

    template <class Action>
    void step(const QString& name, const Action& action)
    {
        m_longestStall = {};
        m_lastBeat = Duration::now();
        action();
        settle();
        m_scores.add(title(name), m_longestStall, 50);
    }

    /// A painting may ask for more.
    void settle()
    {
        for (int round = 0; round < 2; ++round)
            waitUntil([this, until = m_beats + 3] { return m_beats >= until && !m_window.isBusy(); });
    }

    void beat()
    {
        m_longestStall.keepLongest(Duration::since(m_lastBeat));
        m_lastBeat = Duration::now();
        ++m_beats;
    }

    std::string title(const QString& name) const
    {
        return (QFileInfo(m_files.back()).completeBaseName() + ": " + name).toStdString();
    }

    QStringList m_files;
    WindowKeeper m_keeper;
    MainWindow& m_window = m_keeper.window();
    Inspection& m_inspection = m_keeper.inspection();
    PacketView& m_list = *m_window.findChild<PacketView*>();
    QTimer m_heartbeat;
    Duration m_lastBeat;
    Duration m_longestStall;
    u64 m_beats = 0;
    Scorecard m_scores;
};

} // namespace

int tourWindow(const QStringList& files, Backend backend)
{
    return Tour(files, backend).run();
}

} // namespace unspool
