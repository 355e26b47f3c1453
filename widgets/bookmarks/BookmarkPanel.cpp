#include "widgets/bookmarks/BookmarkPanel.h"

#include "widgets/model/Inspection.h"

#include <QAction>

namespace unspool {

BookmarkPanel::BookmarkPanel(Inspection& inspection, QWidget* parent)
    : ListView(tr("Bookmarks"), parent), m_inspection(inspection)
{
    setModel(&inspection.bookmarks);
    setColumnDigits({11, 12});
    setEditTriggers(DoubleClicked);
    setPlaceholder(tr("Ctrl+D bookmarks the selected packet."));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Edit Note"), Qt::Key_F2, this, [this] { editNote(currentIndex().row()); });
    addAction(tr("&Remove"), QKeySequence::Delete, this, [this, &inspection] {
        if (currentIndex().isValid())
            inspection.bookmarks.remove(currentIndex().row());
    });
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetShortcut);

    onChosen([this](const QModelIndex& index) { goTo(index.row()); });
}

void BookmarkPanel::goTo(int position)
{
    const u64 offset = valueOf(m_inspection.bookmarks.bookmarks()[position].offset);
    const auto row = m_inspection.store.rowAt(m_inspection.bookmarks.offsetInStream(position));
    if (row && m_inspection.store.fileOffsetOf(row->offset) == offset)
        m_inspection.selection.selectRow(*row, Selection::Move::Jump);
    else
        m_inspection.selection.selectFileByte(offset, 0xFF, Selection::Move::Jump);
}

void BookmarkPanel::editNote(int position)
{
    const QModelIndex note = model()->index(position, BookmarkModel::NoteColumn);
    if (!note.isValid())
        return;
    setCurrentIndex(note);
    edit(note);
}

} // namespace unspool
