#include "app/commands/Navigator.h"

#include "app/filter/FilterController.h"
#include "app/shell/Desk.h"
#include "app/shell/InspectionState.h"
#include "app/shell/Menus.h"
#include "app/time/TimeController.h"
#include "decoder/base/Plural.h"
#include "widgets/bookmarks/BookmarkPanel.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Wording.h"
#include "widgets/model/Inspection.h"

#include <QLineEdit>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace unspool {
namespace {

using Move = Selection::Move;

constexpr int kMessageMs = 5000;

} // namespace

std::optional<Destination> parseDestination(QString text)
{
    text.remove(QLocale().groupSeparator());
    text.removeIf([](QChar each) { return each.isSpace() || each == ',' || each == '_'; });
    const bool at = text.startsWith('@');
    const bool hex = text.mid(at ? 1 : 0).startsWith("0x", Qt::CaseInsensitive);
    bool isNumber = false;
    const u64 number = text.mid(at ? 1 : 0).toULongLong(&isNumber, hex ? 16 : 10);
    return isNumber ? std::optional(Destination{at || hex, number}) : std::nullopt;
}

Navigator::Navigator(Inspection& inspection, Workspace& workspace, FilterController& filters, TimeController& times,
                     BookmarkPanel& bookmarks, QStatusBar& status, const Menus& menus, QObject* parent)
    : QObject(parent), m_inspection(inspection), m_filters(filters), m_times(times), m_bookmarks(bookmarks),
      m_status(status), m_destination(new QLineEdit)
{
    m_destination->setObjectName("destination");
    m_destination->setAccessibleName(tr("Go to a packet, an offset or a time"));
    m_destination->setPlaceholderText(tr("Go to packet, @offset or time"));
    m_destination->setToolTip(tr("A packet such as 1234, an offset such as @1234 or 0x4D2, or a time such as "
                                 "2024-05-17 08:30, 08:30:00.25 or +12.5s (Ctrl+G)"));
    m_destination->setFixedWidth(m_destination->fontMetrics().horizontalAdvance(m_destination->placeholderText()) + 48);
    m_destination->addAction(icon(Icon::GoTo), QLineEdit::LeadingPosition);
    workspace.addState(stateOf(inspection.bookmarks));
    addActions(menus);
    updateActions();

    connect(m_destination, &QLineEdit::returnPressed, this, &Navigator::goToTyped);
    connect(&m_inspection.selection, &Selection::changed, this, &Navigator::updateActions);
    connect(&m_inspection.store, &PacketStore::changed, this, &Navigator::updateActions);
    connect(&m_inspection.selection, &Selection::pinChanged, this, &Navigator::updateActions);
    connect(&m_inspection.bookmarks, &BookmarkModel::edited, this, &Navigator::updateActions);
    connect(bookmarks.itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] {
        if (m_bookmarks.hasFocus())
            emit finished();
    });
}

void Navigator::addActions(const Menus& menus)
{
    QMenu& menu = menus.go;
    Selection* selection = &m_inspection.selection;
    m_back = menu.addAction(icon(Icon::Back), tr("&Back"), tr("Alt+Left"), selection, &Selection::goBack);
    m_forward = menu.addAction(icon(Icon::Forward), tr("&Forward"), tr("Alt+Right"), selection, &Selection::goForward);
    menu.addSeparator();
    m_needStream << menu.addAction(icon(Icon::GoTo), tr("&Go to Packet, Offset or Time…"), tr("Ctrl+G"), this, [this] {
        m_destination->setFocus();
        m_destination->selectAll();
    });

    const auto addPair = [&](const QString& previous, const QString& previousKey, const QString& next,
                             const QString& nextKey, const std::function<void(bool)>& go) {
        menu.addSeparator();
        return QList{menu.addAction(icon(Icon::Up), previous, previousKey, this, [go] { go(true); }),
                     menu.addAction(icon(Icon::Down), next, nextKey, this, [go] { go(false); })};
    };
    const auto kinds = addPair(tr("Previous of the Same Kin&d"), tr("Ctrl+Up"), tr("Next of the Same &Kind"),
                               tr("Ctrl+Down"), [this, selection](bool backwards) {
                                   if (m_inspection.filter.packets())
                                       m_filters.goToSameKind(backwards);
                                   else if (!selection->goToSameKind(backwards))
                                       say(tr("There is no further packet of this kind."));
                               });
    const auto problems = addPair(tr("P&revious Problem"), tr("Shift+F8"), tr("Next &Problem"), tr("F8"),
                                  [this, selection](bool backwards) {
                                      if (m_inspection.filter.packets())
                                          m_filters.goToMarked(backwards);
                                      else if (!selection->goToTrouble(backwards))
                                          say(tr("There is no further gap or marked packet."));
                                  });
    m_needPacket << kinds << problems;
    m_needTime = addPair(tr("Previous &Step Back in Time"), tr("Shift+F9"), tr("N&ext Step Back in Time"), tr("F9"),
                         [this](bool backwards) { m_filters.goToStepBack(backwards); });
    m_needStream << addPair(tr("Pre&vious Bookmark"), tr("Ctrl+["), tr("&Next Bookmark"), tr("Ctrl+]"),
                            [this](bool backwards) { goToBookmark(backwards); });
    menu.addSeparator();
    m_bookmark = menu.addAction(icon(Icon::Bookmark), tr("Book&mark"), tr("Ctrl+D"), this, &Navigator::toggleBookmark);
    m_pin = menu.addAction(icon(Icon::Pin), tr("P&in to Compare"), tr("Ctrl+K"), selection, &Selection::setPinned);
    m_bookmark->setCheckable(true);
    m_pin->setCheckable(true);

    QToolBar& bar = menus.toolBar;
    bar.addSeparator();
    bar.addActions({m_back, m_forward});
    bar.addWidget(m_destination);
    kinds.back()->setIconText(tr("Same kind"));
    problems.back()->setIconText(tr("Problem"));
    for (const QList<QAction*>& pair : {kinds, problems}) {
        bar.addSeparator();
        bar.addActions(pair);
        static_cast<QToolButton*>(bar.widgetForAction(pair.back()))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar.addSeparator();
    bar.addActions({m_bookmark, m_pin});
    for (QAction* action : bar.actions()) {
        if (!action->shortcut().isEmpty())
            action->setToolTip(
                tr("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
}

void Navigator::updateActions()
{
    const Selection& selection = m_inspection.selection;
    m_back->setEnabled(selection.canGoBack());
    m_forward->setEnabled(selection.canGoForward());
    for (QAction* action : m_needStream)
        action->setEnabled(m_inspection.store.stream() != nullptr);
    for (QAction* action : m_needPacket)
        action->setEnabled(selection.packet() != nullptr);
    for (QAction* action : m_needTime)
        action->setEnabled(selection.packet() && m_inspection.store.clock() != nullptr);
    m_bookmark->setEnabled(selection.bits().count > 0 || selection.packet());
    m_bookmark->setChecked(selectedBookmark().has_value());
    m_pin->setEnabled(selection.packet() || selection.pinned());
    m_pin->setChecked(selection.pinned() != nullptr);
}

void Navigator::goToTyped()
{
    const PacketStore& store = m_inspection.store;
    const auto time = TypedTime::parse(m_destination->text());
    const auto destination = parseDestination(m_destination->text());
    if ((!time && !destination) || !store.stream()) {
        say(tr("Type a packet such as 1234, an offset such as @1234 or 0x4D2, or a time such as 08:30:00 or +12.5s."));
        return;
    }
    if (time) {
        if (const QString refusal = m_times.goTo(*time); !refusal.isEmpty()) {
            say(refusal);
            return;
        }
    } else if (destination->isOffset) {
        if (const u64 size = store.file()->size(); destination->number >= size) {
            say(tr("The stream has only %1 bytes.", nullptr, pluralOf(size)).arg(countText(size)));
            return;
        }
        m_inspection.selection.selectFileByte(destination->number, 0xFF, Move::Jump);
    } else {
        const u64 packets = store.index() ? store.index()->packets : 0;
        if (destination->number >= packets) {
            say(packets == 0 ? tr("There are no packets. An offset is written @1234.")
                             : tr("The packets run from 0 to %1.").arg(countText(packets - 1)));
            return;
        }
        if (const auto row = store.browser().rowOfPacket(PacketNumber{destination->number}))
            m_inspection.selection.selectRow(*row, Move::Jump);
    }
    m_destination->clear();
    m_status.clearMessage();
    emit finished();
}

void Navigator::goToBookmark(bool backwards)
{
    const auto& bookmarks = m_inspection.bookmarks.bookmarks();
    const auto own = selectedBookmark();
    const ByteOffset here = own ? bookmarks[*own].offset : cursorInFile();
    const auto after = std::find_if(bookmarks.begin(), bookmarks.end(), [&](const Bookmark& each) {
        return backwards ? each.offset >= here : each.offset > here;
    });
    if (after == (backwards ? bookmarks.begin() : bookmarks.end()))
        say(tr("There is no further bookmark."));
    else
        m_bookmarks.goTo(static_cast<int>(after - bookmarks.begin()) - (backwards ? 1 : 0));
}

void Navigator::toggleBookmark()
{
    if (const auto existing = selectedBookmark()) {
        m_inspection.bookmarks.remove(*existing);
        return;
    }
    const OutlinePointer& packet = m_inspection.selection.packet();
    const bool isPacket = packet && !packet->row().isGap && !m_inspection.selection.fileBytes();
    const int position = m_inspection.bookmarks.add(
        isPacket ? ByteOffset{m_inspection.store.fileOffsetOf(packet->row().offset)} : cursorInFile());
    showPanel(&m_bookmarks);
    m_bookmarks.editNote(position);
}

ByteOffset Navigator::cursorInFile() const
{
    const Selection& selection = m_inspection.selection;
    return ByteOffset{selection.fileBytes() ? selection.fileBytes()->offset
                                            : m_inspection.store.fileOffsetOf(selection.cursor())};
}

std::optional<int> Navigator::selectedBookmark() const
{
    const auto& bookmarks = m_inspection.bookmarks.bookmarks();
    const auto own = std::find_if(bookmarks.begin(), bookmarks.end(),
                                  [here = cursorInFile()](const Bookmark& each) { return each.offset == here; });
    if (own != bookmarks.end())
        return static_cast<int>(own - bookmarks.begin());
    if (m_inspection.selection.fileBytes())
        return std::nullopt;
    const OutlinePointer& packet = m_inspection.selection.packet();
    return packet && !packet->row().isGap ? m_inspection.bookmarks.find(packet->row().offset, packet->row().length)
                                          : m_inspection.bookmarks.find(m_inspection.selection.cursor(), 1);
}

void Navigator::say(const QString& text)
{
    m_status.showMessage(text, kMessageMs);
}

} // namespace unspool
