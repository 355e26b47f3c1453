#pragma once

#include "tests/app/window/WindowFixture.h"
#include "widgets/filter/FilterBar.h"
#include "widgets/filter/TermEdit.h"
#include "widgets/packets/PacketPanel.h"
#include "widgets/packets/PacketView.h"
#include "widgets/schema/SchemaEditor.h"

#include <QMenu>
#include <QTest>

namespace unspool {

/// What a user does with the filter bar and the list below it.
class FilterFixture : public WindowFixture {
protected:
    TermEdit& edit() const { return packetPanel().filterBar().edit(); }
    QString message() const { return packetPanel().filterBar().message(); }

    void typeFilter(const QString& text) const
    {
        press("Ctrl+/,Backspace");
        type(text);
        settle();
    }

    /// Ends with the keys in the list.
    void filter(const QString& text) const
    {
        typeFilter(text);
        press("Return");
        settle();
    }

    /// The numbers of the first packets in the list.
    QString listed(u64 most = 12) const
    {
        QStringList numbers;
        for (u64 i = 0; i < std::min(most, list().lines().rows().count()); ++i)
            numbers << QString::number(valueOf(list().lines().rows().at(i).packet));
        return numbers.join(' ');
    }

    void clickCell(u64 line, int column, Qt::MouseButton button, Qt::KeyboardModifiers keys = {}) const
    {
        QTest::mouseClick(list().viewport(), button, keys, list().cellRect(line, column).center());
        settle();
    }

    /// From a view's context menu, or a submenu of it.
    static QAction* command(const QWidget& view, const QString& text)
    {
        for (QAction* action : view.actions()) {
            if (action->text().remove('&') == text)
                return action;
            if (QAction* below = action->menu() != nullptr ? command(*action->menu(), text) : nullptr)
                return below;
        }
        return nullptr;
    }

    void choose(const QWidget& view, const QString& text) const
    {
        QAction* action = command(view, text);
        QVERIFY2(action != nullptr && action->isEnabled(), qPrintable(text));
        action->trigger();
        settle();
    }

    void replaceInSchema(const QString& old, const QString& typed) const
    {
        auto& editor = find<SchemaEditor>();
        if (!editor.isVisible())
            press("Ctrl+E");
        editor.moveCursor(QTextCursor::Start);
        QVERIFY(editor.find(old, QTextDocument::FindCaseSensitively));
        editor.setFocus();
        type(typed);
        settle();
    }
};

} // namespace unspool
