#pragma once

#include "app/document/Worker.h"
#include "decoder/schema/Schema.h"

#include <QObject>

#include <functional>

class QAction;
class QActionGroup;
class QMenu;
class QStatusBar;

namespace unspool {

struct Inspection;

/// What can be done with the selection: the Edit menu, and the context menu of the views that show it.
class ElementCommands : public QObject {
    Q_OBJECT

public:
    /// The context menus of `views` get what it puts in `menu`, and then `further`.
    ElementCommands(Inspection& inspection, QMenu& menu, QStatusBar& status, const QList<QWidget*>& views,
                    const QList<QAction*>& further, QObject* parent);

signals:
    void schemaLineChosen(unspool::Location location);

private:
    using Choose = std::function<void(std::optional<Encoding>)>;

    void addActions(QMenu& menu);
    QActionGroup* addEncodings(QMenu& menu, const QString& defaultTitle, const QString& modifier, const Choose& choose);
    void updateActions();
    void copy();
    void copyJson();
    void copyBytes();
    /// `write` makes the text of so many bytes of the stream, on another thread if they are many.
    void copyText(u64 bytes, u64 mostBytes, std::function<QString()> write);

    Inspection& m_inspection;
    QStatusBar& m_status;
    QAction* m_column = nullptr;
    QAction* m_json = nullptr;
    QActionGroup* m_elementEncodings = nullptr;
    QActionGroup* m_allEncodings = nullptr;
    QList<QAction*> m_needElement;
    QList<QAction*> m_needBytes;
    Worker m_worker;
};

} // namespace unspool
