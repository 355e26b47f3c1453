#pragma once

#include "app/document/Worker.h"
#include "decoder/source/Chain.h"

#include <QCoreApplication>

class QAction;
class QMenu;

namespace unspool {

class CarrierBar;
class CarrierSource;
class Document;
class NoticeBar;
class Workspace;
struct Notice;

/// The first part's name, and how many follow.
QString recordingName(const QStringList& paths);

/// Keeps the bar of carriers and the document in step. The bar comes and goes with the recordings that have carriers.
class CarrierController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::CarrierController)

public:
    CarrierController(Document& document, Workspace& workspace, CarrierBar& bar, NoticeBar& notices, QMenu& viewMenu,
                      QObject* parent);

    /// Makes the recognised carriers the user's own. A schema that has just been started frames nothing to go by.
    void keepChain();

private:
    void choose(const Chain& chain);
    void update();
    Notice notice();
    void proposeKeys(const Carrier* carrier);

    Document& m_document;
    CarrierSource& m_source;
    CarrierBar& m_bar;
    NoticeBar& m_notices;
    QAction* m_show;
    QStringList m_paths;
    bool m_hadCarriers = false; ///< Since these paths were opened.
    Worker m_proposer;
};

} // namespace unspool
