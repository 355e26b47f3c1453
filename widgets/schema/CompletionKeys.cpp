#include "widgets/schema/CompletionKeys.h"

#include "widgets/common/ProposalList.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace unspool {
namespace {

/// Each proposal reads all of the texts, which for longer ones would slow typing down.
constexpr qsizetype kMostCharactersUnasked = 2'000'000;

} // namespace

CompletionKeys::CompletionKeys(QPlainTextEdit& editor, Grammar grammar, std::function<QStringList()> otherTexts)
    : QObject(&editor), m_editor(editor), m_grammar(std::move(grammar)), m_otherTexts(std::move(otherTexts))
{
    editor.installEventFilter(this);
    connect(&editor, &QPlainTextEdit::cursorPositionChanged, this, &CompletionKeys::close);
    connect(editor.document(), &QTextDocument::contentsChange, this, &CompletionKeys::close);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &CompletionKeys::close);
}

CompletionKeys::~CompletionKeys()
{
    delete m_list;
}

bool CompletionKeys::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        close();
    return event->type() == QEvent::KeyPress && !m_isPassingOn && !m_editor.isReadOnly() &&
           press(*static_cast<QKeyEvent*>(event));
}

bool CompletionKeys::press(QKeyEvent& event)
{
    if (m_list && m_list->steer(event))
        return true;
    if (event.key() == Qt::Key_Space && event.modifiers() == Qt::ControlModifier) {
        suggest(true);
        return true;
    }
    const bool goesOn = event.key() == Qt::Key_Backspace && m_list && !m_list->isHidden();
    if (!goesOn && (event.text().isEmpty() || !event.text().front().isPrint()))
        return false;
    // An attribute that was taken from the list has its closing quote already.
    const QTextCursor cursor = m_editor.textCursor();
    const QString line = cursor.block().text();
    if (event.text() == "\"" && !cursor.hasSelection() && line.mid(cursor.positionInBlock(), 1) == "\"" &&
        line.left(cursor.positionInBlock()).count('"') % 2 == 1 && line.count('"') % 2 == 0) {
        m_editor.moveCursor(QTextCursor::Right);
        return true;
    }
    const QScopedValueRollback passing(m_isPassingOn, true);
    QCoreApplication::sendEvent(&m_editor, &event);
    suggest(false);
    return true;
}

void CompletionKeys::suggest(bool asked)
{
    close();
    const QStringList others = m_otherTexts();
    qsizetype characters = m_editor.document()->characterCount();
    for (const QString& other : others)
        characters += other.size();
    if (!asked && characters > kMostCharactersUnasked)
        return;
    const QString text = m_editor.document()->toRawText();
    QTextCursor cursor = m_editor.textCursor();
    m_completion = completeSchema(m_grammar, text, cursor.position(), others);
    if (m_completion.proposals.isEmpty())
        return;
    const QString word = text.mid(m_completion.begin, m_completion.end - m_completion.begin);
    const bool isFinished = m_completion.proposals.size() == 1 && m_completion.proposals.front().text == word;
    if (!asked && (isFinished || (cursor.position() == m_completion.begin && !(m_completion.isDue && word.isEmpty()))))
        return;
    QList<QStringList> rows;
    for (const SchemaCompletion::Proposal& each : std::as_const(m_completion.proposals))
        rows.append({each.text, each.help});
    if (!m_list)
        m_list = new ProposalList(m_editor, [this](int row) { take(row); });
    cursor.setPosition(static_cast<int>(m_completion.begin));
    m_list->offer(rows, m_editor.cursorRect(cursor).translated(m_editor.viewport()->pos()));
}

void CompletionKeys::take(int row)
{
    const SchemaCompletion::Proposal proposal = m_completion.proposals.at(row);
    QTextCursor cursor = m_editor.textCursor();
    cursor.setPosition(static_cast<int>(m_completion.begin));
    cursor.setPosition(static_cast<int>(m_completion.end), QTextCursor::KeepAnchor);
    cursor.insertText(proposal.text + proposal.before + proposal.after);
    cursor.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, static_cast<int>(proposal.after.size()));
    if (m_completion.isWholeValue && m_editor.document()->characterAt(cursor.position()) == u'"')
        cursor.movePosition(QTextCursor::Right);
    m_editor.setTextCursor(cursor);
    close();
    if (!proposal.before.isEmpty() || proposal.text.endsWith('.'))
        suggest(false);
}

void CompletionKeys::close()
{
    if (m_list)
        m_list->hide();
}

} // namespace unspool
