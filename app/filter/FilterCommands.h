#pragma once

#include "app/document/Worker.h"
#include "widgets/model/ViewFilter.h"

#include <QCoreApplication>

class QAction;
class QMenu;
class QStatusBar;

namespace unspool {

class ListView;
class PacketPanel;
class PacketView;
class TermEdit;
struct Inspection;

/// Makes filters, plots, statistics and columns of what is selected: by menu, by key and by click.
class FilterCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::FilterCommands)

public:
    /// It adds to `menu`, and to the context menus of the packet list, of `elements` and of `others`.
    FilterCommands(Inspection& inspection, PacketPanel& packets, ListView& elements, const QList<QWidget*>& others,
                   QMenu& menu, QStatusBar& status, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QAction*> addActions(QMenu& menu, TermEdit& edit);
    void updateActions();
    /// The cell that was clicked, where it shows something other than an element.
    std::optional<int> pointedColumn() const;
    /// Both are empty where the selection has none. With `inCase` it is told from what other kinds call the same.
    QString term(bool inCase = true) const;
    /// Gives a call that writes it, which decodes the packet and may be made on any thread.
    std::function<std::string()> condition() const;
    /// Whether that call is quick enough for the GUI thread.
    bool isQuick() const;
    void filter(ViewFilter::Join join);

    Inspection& m_inspection;
    PacketView& m_list;
    ListView& m_elements;
    QStatusBar& m_status;
    QList<QAction*> m_needPacket;
    QList<QAction*> m_needNumber;
    QList<QAction*> m_needNumbers;
    QAction* m_group = nullptr;
    QAction* m_count = nullptr;
    QAction* m_typed = nullptr;
    Worker m_worker;
};

} // namespace unspool
