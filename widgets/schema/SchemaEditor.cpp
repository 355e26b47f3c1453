#include "widgets/schema/SchemaEditor.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"
#include "widgets/schema/XmlHighlighter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolTip>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace unspool {
namespace {

constexpr qsizetype kPieceCharacters = 24'000;
/// Qt lays out a whole line for each painting.
constexpr qsizetype kLongestLine = 10'000;
constexpr size_t kMostMarks = 200;

/// Of the tag or the attribute that a text starts with.
int markedLength(const QString& text)
{
    const qsizetype end = text.startsWith('<') ? text.indexOf('>') : text.indexOf('"', text.indexOf('"') + 1);
    return static_cast<int>(end < 0 ? text.size() : end + 1);
}

QColor colorOf(const Diagnostic& diagnostic)
{
    return diagnostic.severity == Severity::Error ? colors().problem : colors().warning;
}

} // namespace

SchemaEditor::SchemaEditor(QWidget* parent)
    : QPlainTextEdit(parent), m_highlighter(new XmlHighlighter(document())), m_gutter(new QWidget(this))
{
    setAccessibleName(tr("Text of the schema"));
    setFrameShape(NoFrame);
    setFont(fixedFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    // Files that are dropped here are for the window to open.
    setAcceptDrops(false);
    m_gutter->installEventFilter(this);
    connect(&m_loader, &QTimer::timeout, this, &SchemaEditor::loadPiece);
    connect(this, &QPlainTextEdit::updateRequest, this, &SchemaEditor::updateGutter);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SchemaEditor::updateMarks);
    connect(document(), &QTextDocument::contentsChange, this, [this](int /*position*/, int removed, int added) {
        if (m_replacing || removed + added == 0)
            return;
        m_breaks.clear();
        emit edited();
    });
}

void SchemaEditor::load(const QString& text)
{
    const QScopedValueRollback guard(m_replacing, true);
    m_unloaded = breakLongLines(text);
    m_loaded = 0;
    setUndoRedoEnabled(false);
    setReadOnly(true);
    clear();
    m_loader.start(0);
    loadPiece();
    moveCursor(QTextCursor::Start);
}

void SchemaEditor::replaceText(const QString& given)
{
    const QString text = breakLongLines(given);
    const QString old = this->text();
    const qsizetype head = std::mismatch(old.begin(), old.end(), text.begin(), text.end()).first - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first - old.rbegin();
    if (isLoading()) {
        load(given);
    } else if (old != text) {
        const QScopedValueRollback guard(m_replacing, true);
        QTextCursor cursor(document());
        cursor.setPosition(static_cast<int>(head));
        cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
        cursor.beginEditBlock();
        cursor.insertText(text.mid(head, text.size() - tail - head));
        cursor.endEditBlock();
    }
}

QString SchemaEditor::text() const
{
    return isLoading() ? m_unloaded : document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void SchemaEditor::setDiagnostics(std::vector<Diagnostic> diagnostics)
{
    m_diagnostics = std::move(diagnostics);
    std::stable_partition(m_diagnostics.begin(), m_diagnostics.end(),
                          [](const Diagnostic& each) { return each.severity == Severity::Error; });
    m_diagnostics.resize(std::min(m_diagnostics.size(), kMostMarks));
    updateMarks();
    m_gutter->update();
}

void SchemaEditor::goTo(Location location)
{
    m_destination = isLoading() ? std::optional(location) : std::nullopt;
    setTextCursor(cursorAt(location.line, location.column));
    centerCursor();
    setFocus();
}

bool SchemaEditor::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        const QScopedValueRollback guard(m_replacing, true);
        m_highlighter->rehighlight();
        updateMarks();
    }
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::event(event);
    const QPoint position = static_cast<QHelpEvent*>(event)->globalPos();
    const int line = cursorForPosition(viewport()->mapFromGlobal(position)).blockNumber() + 1;
    QStringList messages;
    for (const Diagnostic& diagnostic : m_diagnostics) {
        if (shownPlace(diagnostic.line, diagnostic.column).line == static_cast<u32>(line))
            messages << translated(diagnostic.message);
    }
    QToolTip::showText(position, plainToolTip(messages.join('\n')), this);
    return true;
}

bool SchemaEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void SchemaEditor::keyPressEvent(QKeyEvent* event)
{
    if (isReadOnly() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const auto indent = std::find_if(before.begin(), before.end(), [](QChar each) { return !each.isSpace(); });
    insertPlainText('\n' + before.left(indent - before.begin()));
    ensureCursorVisible();
}

void SchemaEditor::loadPiece()
{
    const QScopedValueRollback guard(m_replacing, true);
    const qsizetype lineEnd = m_unloaded.indexOf('\n', m_loaded + kPieceCharacters);
    const qsizetype end = lineEnd < 0 ? m_unloaded.size() : lineEnd;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(m_unloaded.mid(m_loaded, end - m_loaded));
    m_loaded = end;
    if (end < m_unloaded.size())
        return;
    m_loader.stop();
    m_unloaded.clear();
    setUndoRedoEnabled(true);
    setReadOnly(false);
    updateMarks();
    if (m_destination)
        goTo(*m_destination);
}

/// Only between a tag and a start tag, where blanks mean nothing.
QString SchemaEditor::breakLongLines(const QString& text)
{
    m_breaks.clear();
    QString broken;
    broken.reserve(text.size());
    u32 number = 0;
    bool isInCdata = false;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (number++ != 0)
            broken += '\n';
        qsizetype copied = 0;
        for (qsizetype at = 0; at + 1 < line.size(); ++at) {
            if (line[at] != (isInCdata ? u']' : u'<'))
                continue;
            const QStringView rest = line.mid(at);
            isInCdata = isInCdata ? !rest.startsWith(u"]]>") : rest.startsWith(u"<![CDATA[");
            if (line.size() > kLongestLine && at > 0 && line[at - 1] == '>' && rest[0] == '<' && rest[1].isLetter()) {
                broken.append(line.mid(copied, at - copied)).append('\n');
                copied = at;
                m_breaks.push_back({number, static_cast<u32>(at + 1)});
            }
        }
        broken += line.mid(copied);
    }
    return broken;
}

Location SchemaEditor::shownPlace(u32 line, u32 column) const
{
    const auto next = std::partition_point(m_breaks.begin(), m_breaks.end(), [&](const Location& each) {
        return std::tie(each.line, each.column) <= std::tie(line, column);
    });
    const u32 cut = next != m_breaks.begin() && next[-1].line == line ? next[-1].column - 1 : 0;
    return {line + static_cast<u32>(next - m_breaks.begin()), column - cut};
}

QTextCursor SchemaEditor::cursorAt(u32 line, u32 column) const
{
    const Location place = shownPlace(line, column);
    const QTextBlock block =
        document()->findBlockByNumber(std::clamp(static_cast<int>(place.line), 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(static_cast<int>(place.column), 1, block.length()) - 1);
    return cursor;
}

void SchemaEditor::updateMarks()
{
    QList<QTextEdit::ExtraSelection> marks;
    const auto markLine = [&marks](QTextCursor cursor, const QColor& color) {
        QTextCharFormat format;
        format.setBackground(color);
        format.setProperty(QTextFormat::FullWidthSelection, true);
        cursor.clearSelection();
        marks.append({cursor, format});
    };
    markLine(textCursor(), tint(colors().accent, 0.1F));
    std::set<int> tintedLines;
    for (const Diagnostic& diagnostic : m_diagnostics) {
        if (diagnostic.line == 0 || isLoading())
            continue;
        QTextCursor cursor = cursorAt(diagnostic.line, diagnostic.column);
        // Tints add up, so a line gets only that of its first diagnostic. Errors come first.
        if (tintedLines.insert(cursor.blockNumber()).second)
            markLine(cursor, tint(colorOf(diagnostic), 0.12F));
        if (cursor.atBlockEnd())
            cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        else
            cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                                markedLength(cursor.block().text().mid(cursor.positionInBlock())));
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colorOf(diagnostic));
        marks.append({cursor, format});
    }
    setExtraSelections(marks);
}

void SchemaEditor::updateGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 14;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
    m_gutter->update();
}

void SchemaEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > m_gutter->height())
            break;
        const auto line = static_cast<u32>(block.blockNumber() + 1);
        const auto marked = std::find_if(m_diagnostics.begin(), m_diagnostics.end(), [&](const Diagnostic& each) {
            return shownPlace(each.line, each.column).line == line;
        });
        const QRectF box(0, place.top(), m_gutter->width() - 6, fontMetrics().height());
        if (marked != m_diagnostics.end())
            painter.fillRect(QRectF(0, box.top(), 3, box.height()), colorOf(*marked));
        painter.setPen(marked != m_diagnostics.end() ? colorOf(*marked) : colors().dim);
        painter.drawText(box, Qt::AlignRight, QString::number(line));
    }
}

} // namespace unspool
