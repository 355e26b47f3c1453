#pragma once

#include "widgets/status/NoticeBar.h"

#include <QCoreApplication>
#include <QObject>

namespace unspool {

class Document;
class FileController;
class GuessController;
class PacketStore;
class PacketView;
class SchemaController;

/// Words what is wrong with the document, or missing from it, and offers the way on.
class DocumentNotices : public QObject {
    Q_DECLARE_TR_FUNCTIONS(unspool::DocumentNotices)

public:
    DocumentNotices(Document& document, PacketStore& store, NoticeBar& bar, PacketView& list, FileController& files,
                    SchemaController& schema, GuessController& guesses, QObject* parent);

private:
    void update();
    Notice aboutStream() const;
    Notice aboutSchema() const;
    Notice aboutEdits() const;
    Notice aboutDecode() const;
    Notice aboutGpu() const;
    Notice aboutMatch() const;
    Notice::Remedy openStream() const;
    Notice::Remedy openSchema() const;
    Notice::Remedy guessSchema() const;

    Document& m_document;
    PacketStore& m_store;
    NoticeBar& m_bar;
    PacketView& m_list;
    FileController& m_files;
    SchemaController& m_schema;
    GuessController& m_guesses;
};

} // namespace unspool
