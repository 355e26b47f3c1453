#include "app/search/SearchController.h"

#include "app/document/Document.h"
#include "app/document/Failure.h"
#include "app/shell/Desk.h"
#include "app/shell/Menus.h"
#include "app/storage/Settings.h"
#include "decoder/search/PatternSet.h"
#include "decoder/search/Search.h"
#include "widgets/bytes/BytePanel.h"
#include "widgets/bytes/HexView.h"
#include "widgets/common/Wording.h"
#include "widgets/model/ElementText.h"
#include "widgets/model/Inspection.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QShortcut>
#include <QStatusBar>

#include <algorithm>

namespace unspool {
namespace {

using Status = SearchPanel::Status;

/// Each of them has to reach one host thread, which beyond this would take longer than the search.
constexpr u64 kMostTallied = 2'000'000;
constexpr u64 kDistancesShown = 20;
constexpr u64 kLongestSelection = 4 * kKiB;
constexpr int kMessageMs = 5000;

PatternList readPatterns(const SearchQuery& query)
{
    PatternList list(query.anyBit);
    if (!query.notation) {
        // Reading a pipe could hold the worker for ever.
        if (const QFileInfo file(query.text); file.exists() && !file.isFile())
            throw Error(Message(UNSPOOL_TEXT("Search", "%1 is not a plain file."), query.text.toStdString()));
        list.addFile(QFile::encodeName(query.text).toStdString());
    } else if (query.notation == Notation::Text) {
        list.add(Notation::Text, query.text.toStdString());
    } else {
        for (const QString& text : query.text.split(',')) {
            if (!text.trimmed().isEmpty())
                list.add(*query.notation, text.toStdString());
        }
        if (list.size() == 0)
            list.add(*query.notation, {});
    }
    return list;
}

SearchRequest requestFor(const SearchQuery& query, std::shared_ptr<const PatternSet> patterns)
{
    return {.patterns = std::move(patterns), .stride = query.stride, .anyBit = query.anyBit};
}

/// Counts all matches, and hands the panel the first page and the distances as they come.
Status survey(QueryRunner::Context& context, SearchRequest request, u64 pageSize, SearchPanel* panel)
{
    Status status{Status::State::Searching};
    DistanceTally tally;
    std::vector<Match> fresh;
    const auto publish = [&] {
        context.post([panel, status, matches = std::exchange(fresh, {}), distances = tally.commonest(kDistancesShown),
                      total = tally.total()] {
            panel->matches().append(matches);
            panel->distances().setDistances(distances, total);
            panel->setStatus(status);
        });
    };
    request.mostListed = kMostTallied;
    request.onMatches = [&](std::span<const Match> matches) {
        const auto listed =
            matches.first(lesser<u64>(matches.size(), pageSize - lesser(pageSize, status.matchesTallied)));
        fresh.insert(fresh.end(), listed.begin(), listed.end());
        tally.add(matches);
        status.matchesTallied += matches.size();
    };
    request.onProgress = [&](const SearchProgress& progress) {
        status.matches = progress.matches;
        status.bytesDone = progress.bytesDone;
        publish();
    };
    const SearchResult result = search(context.decoder(), context.stream, request, context.scope.options);
    request.onProgress({result.bytesDone, result.matches});
    status.state = Status::State::Done;
    status.seconds = result.seconds;
    status.backend = backendName(result.backend);
    return status;
}

struct Page {
    u64 firstNumber = 0;
    std::vector<Match> matches;
};

/// The matches on both sides of a byte.
Page pageAround(QueryRunner::Context& context, SearchRequest request, u64 offset, u64 pageSize)
{
    DecodeOptions options = context.scope.options;
    const u64 end = std::exchange(request.end, lesser(offset, request.end));
    const u64 before = search(context.decoder(), context.stream, request, options).matches;

    Page page{before - lesser(before, pageSize / 2)};
    std::stop_source enough;
    const std::stop_callback forward(options.stop, [&] { enough.request_stop(); });
    options.stop = enough.get_token();
    request.end = end;
    request.firstListed = page.firstNumber;
    request.mostListed = pageSize;
    request.onMatches = [&](std::span<const Match> matches) {
        page.matches.insert(page.matches.end(), matches.begin(), matches.end());
        if (page.matches.size() == pageSize)
            enough.request_stop();
    };
    search(context.decoder(), context.stream, request, options);
    return page;
}

/// Brings a panel's tab to the front, unless that would cover `dock`. The focus stays unless it is covered.
void raiseBeside(QDockWidget& dock, const QWidget& panel)
{
    auto* const raised = static_cast<QDockWidget*>(panel.parentWidget());
    const QList<QDockWidget*> covered = static_cast<QMainWindow*>(dock.parentWidget())->tabifiedDockWidgets(raised);
    if (covered.contains(&dock))
        return;
    QWidget* const focus = dock.window()->focusWidget();
    raised->raise();
    const auto holdsFocus = [focus](const QDockWidget* each) { return each->isAncestorOf(focus); };
    if (focus != nullptr && std::none_of(covered.begin(), covered.end(), holdsFocus))
        focus->setFocus();
}

} // namespace

SearchController::SearchController(Document& document, Inspection& inspection, const Settings& settings,
                                   SearchPanel& panel, BytePanel& bytes, QWidget& packets, QStatusBar& status,
                                   const Menus& menus, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_settings(settings), m_panel(panel),
      m_status(status), m_runner(document, QueryRunner::Needs::Stream)
{
    auto* dock = static_cast<QDockWidget*>(panel.parentWidget());
    addActions(bytes, packets, menus);
    connect(&m_panel, &SearchPanel::bitsChosen, &bytes, [dock, &bytes] { raiseBeside(*dock, bytes); });
    SearchForm* form = &m_panel.form();
    connect(form, &SearchForm::searchRequested, this, &SearchController::search);
    connect(form, &SearchForm::cancelRequested, this, &SearchController::cancel);
    connect(form, &SearchForm::fileRequested, this, &SearchController::chooseFile);
    new QShortcut(Qt::Key_Escape, &m_panel, this, &SearchController::cancel, Qt::WidgetWithChildrenShortcut);
    connect(&m_runner, &QueryRunner::busyChanged, form, &SearchForm::setBusy);
    connect(&m_runner, &QueryRunner::failed, this, [this, form](const Message& message) {
        clear();
        form->setError(translated(message));
    });
    connect(&m_runner, &QueryRunner::outdated, this, [this] {
        if (m_unfinished)
            m_runner.start(m_unfinished);
    });
    connect(&document.carrierSource(), &CarrierSource::streamChanged, this, &SearchController::followStream);
}

void SearchController::addActions(BytePanel& bytes, QWidget& packets, const Menus& menus)
{
    QMenu& edit = menus.edit;
    edit.addSeparator();
    QAction* open = edit.addAction(tr("Fi&nd in the Stream…"), tr("Ctrl+Shift+F"), this, [this] {
        showPanel(&m_panel);
        m_panel.form().selectText();
    });
    // The schema editor has a Find of its own, so the usual key works only in these.
    for (QWidget* panel : std::initializer_list<QWidget*>{&packets, &bytes, &m_panel})
        new QShortcut(QKeySequence::Find, panel, open, &QAction::trigger, Qt::WidgetWithChildrenShortcut);
    QAction* selected =
        edit.addAction(tr("Find the Selected &Bytes"), tr("Ctrl+F3"), this, &SearchController::searchForSelection);
    bytes.view().addAction(selected);
    const Inspection* inspection = &m_inspection;
    const auto update = [=] {
        open->setEnabled(inspection->store.stream() != nullptr);
        selected->setEnabled(open->isEnabled() && inspection->selection.bits().count > 0);
    };
    connect(&inspection->store, &PacketStore::changed, this, update);
    connect(&inspection->selection, &Selection::changed, this, update);
    update();

    menus.go.addSeparator();
    menus.go.addActions({m_panel.previousAction(), m_panel.nextAction()});
    connect(m_panel.previousAction(), &QAction::triggered, this, [this] { goToNeighbour(true); });
    connect(m_panel.nextAction(), &QAction::triggered, this, [this] { goToNeighbour(false); });
}

void SearchController::search()
{
    const SearchQuery query = m_panel.form().query();
    if (!query.notation && query.text.isEmpty())
        chooseFile();
    else if (query.text.isEmpty())
        clear();
    else
        searchFor(query);
}

void SearchController::searchFor(const SearchQuery& query)
{
    // What was typed is checked at once. A file may be long, so the task reports its faults.
    const Message fault = failureOf([&] {
        if (query.notation)
            readPatterns(query);
    });
    clear();
    m_panel.form().setError(m_document.stream() ? translated(fault) : tr("Open a stream to search in."));
    if (!m_panel.form().error().isEmpty())
        return;
    m_query = query;
    m_panel.setStatus({Status::State::Searching});
    start([this, query, pageSize = m_panel.pageSize(), panel = &m_panel](QueryRunner::Context& context) {
        const auto patterns = std::make_shared<const PatternSet>(readPatterns(query));
        context.post([this, patterns] {
            m_patterns = patterns;
            for (const Message& warning : patterns->list().warnings())
                say(translated(warning));
            m_panel.matches().restart({patterns, &patterns->list()}, 0);
        });
        context.post([this, status = survey(context, requestFor(query, patterns), pageSize, panel)] {
            m_unfinished = {};
            m_panel.setStatus(status);
        });
    });
}

/// Bits that are not whole bytes keep their place in them, among wildcards.
void SearchController::searchForSelection()
{
    const auto& inFile = m_inspection.selection.fileBytes();
    const Stream& stream = inFile ? *m_inspection.store.file() : *m_inspection.store.stream();
    const BitRange bits = inFile ? BitRange::ofBytes(inFile->offset, inFile->length) : m_inspection.selection.bits();
    const u64 end = lesser(bits.endByte(), stream.size());
    const u64 first = lesser(bits.firstByte(), end);
    if (end - first > kLongestSelection) {
        say(tr("Select at most %1 to search for.").arg(sizeText(kLongestSelection)));
        return;
    }
    SearchQuery query{Notation::Hex, hexText({stream.data() + first, end - first})};
    if (bits.first % 8 != 0 || bits.count % 8 != 0) {
        query = {Notation::Binary, {}};
        for (u64 offset = first; offset < end; ++offset) {
            query.text += offset == first ? "" : " ";
            for (u32 bit = 0x80; bit != 0; bit >>= 1)
                query.text += (bits.maskAt(offset) & bit) == 0 ? '?' : (stream.data()[offset] & bit) != 0 ? '1' : '0';
        }
    }
    m_panel.form().setQuery(query);
    showPanel(&m_panel);
    search();
}

void SearchController::chooseFile()
{
    SearchQuery query = m_panel.form().query();
    query.text = QFileDialog::getOpenFileName(&m_panel, tr("Open a File of Patterns"), m_settings.folder());
    if (query.text.isEmpty())
        return;
    m_panel.form().setQuery(query);
    search();
}

void SearchController::goToNeighbour(bool backwards)
{
    if (m_panel.listsNeighbour(backwards)) {
        if (!m_panel.goToNeighbour(backwards))
            say(m_unfinished ? tr("The search has not come that far yet.") : tr("There is no further match."));
    } else if (m_unfinished) {
        say(tr("The search has not come that far yet."));
    } else {
        listAroundSelection(backwards);
    }
}

void SearchController::listAroundSelection(bool backwards)
{
    SearchRequest request = requestFor(*m_query, m_patterns);
    request.end = m_panel.status().bytesDone;
    const u64 offset = m_inspection.selection.bits().firstByte();
    start([this, request, offset, backwards, pageSize = m_panel.pageSize()](QueryRunner::Context& context) {
        context.post([this, backwards, page = pageAround(context, request, offset, pageSize)] {
            m_unfinished = {};
            m_panel.matches().restart(m_panel.matches().patterns(), page.firstNumber);
            m_panel.matches().append(page.matches);
            if (!m_panel.goToNeighbour(backwards))
                say(tr("There is no further match."));
        });
    });
}

void SearchController::start(QueryRunner::Task task)
{
    m_unfinished = std::move(task);
    m_runner.start(m_unfinished);
}

void SearchController::cancel()
{
    m_unfinished = {};
    m_runner.cancel();
    if (Status status = m_panel.status(); status.state == Status::State::Searching) {
        status.state = Status::State::Cancelled;
        m_panel.setStatus(status);
    }
}

void SearchController::clear()
{
    cancel();
    m_query.reset();
    m_patterns.reset();
    m_panel.matches().restart(nullptr, 0);
    m_panel.distances().setDistances({}, 0);
    m_panel.setStatus({});
}

/// The matches in a file that only grew stay true.
void SearchController::followStream(StreamSource::Change change)
{
    if (change == StreamSource::Change::Rewritten && m_query && m_document.stream())
        searchFor(SearchQuery(*m_query));
    else if (change != StreamSource::Change::Appended)
        clear();
}

void SearchController::say(const QString& text)
{
    m_status.showMessage(text, kMessageMs);
}

} // namespace unspool
