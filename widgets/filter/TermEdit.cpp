#include "widgets/filter/TermEdit.h"

#include "decoder/index/StreamIndex.h"
#include "decoder/platform/Stream.h"
#include "decoder/query/Term.h"
#include "widgets/common/ProposalList.h"
#include "widgets/common/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPromise>
#include <QThreadPool>

#include <algorithm>
#include <new>

namespace unspool {
namespace {

constexpr int kLongestText = 1 << 20;
/// The names of a larger layout are completed in the background.
constexpr size_t kMostNodesAtOnce = 10'000;

QString detailOf(const Proposal& proposal)
{
    if (proposal.sort == Proposal::Sort::Kind)
        return TermEdit::tr("kind");
    if (proposal.sort != Proposal::Sort::Function && proposal.sort != Proposal::Sort::Word)
        return QString::fromStdString(proposal.detail);
    const QHash<QString, QString> meanings{{"packet", TermEdit::tr("the packet's number")},
                                           {"offset", TermEdit::tr("the packet's first byte")},
                                           {"length", TermEdit::tr("the packet's length in bytes")},
                                           {"kind", TermEdit::tr("the packet's kind")},
                                           {"marked", TermEdit::tr("whether the packet has a problem")},
                                           {"@time", TermEdit::tr("the packet's time")},
                                           {"@backward", TermEdit::tr("whether the time steps back")},
                                           {"@channel", TermEdit::tr("the packet's channel")},
                                           {"date(", TermEdit::tr("the seconds from 1970 to a year, month and day")},
                                           {"has(", TermEdit::tr("whether an element is there")},
                                           {"raw(", TermEdit::tr("the value before scaling")},
                                           {"count(", TermEdit::tr("the number of an array's items")},
                                           {"sum(", TermEdit::tr("the sum of an array's items")},
                                           {"min(", TermEdit::tr("an array's least item")},
                                           {"max(", TermEdit::tr("an array's greatest item")},
                                           {"in", "{1, 5..9}"}};
    return meanings.value(QString::fromStdString(proposal.text));
}

} // namespace

TermEdit::TermEdit(QWidget* parent) : QLineEdit(parent)
{
    setFont(fixedFont());
    setMaxLength(kLongestText);
    connect(this, &QLineEdit::textChanged, this, &TermEdit::clearError);
    connect(this, &QLineEdit::textChanged, this, &TermEdit::closeList);
    connect(&m_completion, &QFutureWatcherBase::resultReadyAt, this, [this] { propose(m_completion.result()); });
}

TermEdit::~TermEdit()
{
    delete m_list;
}

void TermEdit::setNames(const std::shared_ptr<const StreamIndex>& index)
{
    const auto layout = index ? index->layout : nullptr;
    const auto stream = index && index->stream->provenance() != nullptr ? index->stream : nullptr;
    if (layout != m_layout)
        closeList();
    if (layout != m_layout || stream != m_stream.lock())
        m_completer = {};
    m_layout = layout;
    m_stream = stream;
}

void TermEdit::showHistory()
{
    QList<QStringList> rows;
    for (const QString& earlier : std::as_const(m_history))
        rows.append({earlier});
    setFocus();
    offer(rows, 0, static_cast<int>(text().size()));
}

void TermEdit::replaceText(const QString& text)
{
    selectAll();
    insert(text);
}

void TermEdit::markError(const QueryError& error)
{
    m_error = {positionOfByte(error.begin()), positionOfByte(error.end())};
    update();
}

void TermEdit::clearError()
{
    m_error.reset();
    update();
}

QStringList TermEdit::offered() const
{
    return m_list ? m_list->texts() : QStringList();
}

bool TermEdit::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool widthChanged = type == QEvent::Resize && static_cast<QResizeEvent*>(event)->oldSize().width() != width();
    if (type == QEvent::FocusOut || type == QEvent::Hide || type == QEvent::MouseButtonPress || widthChanged)
        closeList();
    // Tab would move the focus before keyPressEvent() saw it.
    if (type == QEvent::KeyPress && m_list && m_list->steer(*static_cast<QKeyEvent*>(event)))
        return true;
    return QLineEdit::event(event);
}

void TermEdit::keyPressEvent(QKeyEvent* event)
{
    m_completion.cancel();
    const int key = event->key();
    if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        suggest(true);
    } else if ((key == Qt::Key_Down || key == Qt::Key_Up) && event->modifiers() == Qt::NoModifier) {
        showHistory();
        if (isListOpen())
            m_list->setCurrentItem(m_list->topLevelItem(0));
    } else if (key == Qt::Key_Escape) {
        emit escaped();
    } else {
        const QString before = text();
        const int cursor = cursorPosition();
        QLineEdit::keyPressEvent(event);
        if (text() != before && (key == Qt::Key_Backspace || (!event->text().isEmpty() && event->text()[0].isPrint())))
            suggest(false);
        else if (cursorPosition() != cursor)
            closeList();
    }
}

void TermEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_error)
        return;
    const int left = xOf(m_error->first);
    const int right = std::max(xOf(m_error->second), left + fontMetrics().horizontalAdvance('0'));
    const QRect box(left, (height() - fontMetrics().height()) / 2, right - left, fontMetrics().height());
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(2, 0, -2, 0));
    painter.fillRect(box, tint(colors().problem, 0.15F));
    QPolygonF wave;
    for (int x = std::max(left, 0); x <= std::min(right, width()); x += 2)
        wave << QPointF(x, box.bottom() + (wave.size() % 2 == 0 ? 1.5 : -0.5));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors().problem, 1.2));
    painter.drawPolyline(wave);
}

void TermEdit::suggest(bool asked)
{
    if (!m_layout)
        return;
    m_wasAsked = asked;
    if (!m_completer.valid())
        m_completer = std::async(std::launch::deferred, [layout = m_layout, stream = m_stream] {
            return Completer(layout, stream.lock().get());
        });
    const auto complete = [completer = m_completer, whole = text().toStdString(),
                           cursor = text().left(cursorPosition()).toStdString().size()] {
        return completer.get().complete(whole, cursor);
    };
    if (m_layout->nodes.size() <= kMostNodesAtOnce)
        return propose(complete());
    const auto promise = std::make_shared<QPromise<Completion>>();
    promise->start();
    m_completion.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, complete] {
        try {
            if (!promise->isCanceled())
                promise->addResult(complete());
        } catch (const std::bad_alloc&) {
            promise->addResult(Completion());
        }
        promise->finish();
    });
}

/// Unasked, it speaks up only once a word has begun, or where a label or a kind is due.
void TermEdit::propose(const Completion& completion)
{
    const std::string typed =
        text().left(cursorPosition()).toUtf8().mid(static_cast<qsizetype>(completion.begin)).toStdString();
    QList<QStringList> rows;
    for (const Proposal& each : completion.proposals) {
        const bool isValue = each.sort == Proposal::Sort::Kind || each.sort == Proposal::Sort::Label;
        if (!m_wasAsked && each.text == typed && (rows.isEmpty() || each.sort == Proposal::Sort::Word))
            return;
        if (m_wasAsked || isValue || !typed.empty())
            rows.append({QString::fromStdString(each.text), detailOf(each)});
    }
    offer(rows, positionOfByte(completion.begin), positionOfByte(completion.end));
}

void TermEdit::offer(const QList<QStringList>& rows, int begin, int end)
{
    closeList();
    if (rows.isEmpty())
        return;
    if (!m_list)
        m_list = new ProposalList(*this, [this](int row) { take(row); });
    m_replaced = {begin, end};
    m_list->offer(rows, QRect(std::max(6, xOf(begin)), 0, 1, height()));
}

void TermEdit::take(int row)
{
    const QString taken = m_list->topLevelItem(row)->text(0);
    auto [begin, end] = m_replaced;
    end += taken.endsWith('(') && text().mid(end, 1) == "(" ? 1 : 0;
    setSelection(begin, end - begin);
    insert(taken);
    closeList();
    if (taken.endsWith('.'))
        suggest(true);
}

void TermEdit::closeList()
{
    m_completion.cancel();
    if (m_list)
        m_list->hide();
}

bool TermEdit::isListOpen() const
{
    return m_list && !m_list->isHidden();
}

int TermEdit::xOf(int position) const
{
    const QFontMetricsF metrics(font());
    return cursorRect().center().x() + 1 +
           qRound(metrics.horizontalAdvance(text().left(position)) -
                  metrics.horizontalAdvance(text().left(cursorPosition())));
}

int TermEdit::positionOfByte(size_t byte) const
{
    return static_cast<int>(QString::fromUtf8(text().toUtf8().left(static_cast<qsizetype>(byte))).size());
}

} // namespace unspool
