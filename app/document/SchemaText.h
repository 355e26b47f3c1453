#pragma once

#include "decoder/schema/TextFile.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace unspool {

/// One of a schema's files, and its text as it is being edited. A value, which any thread may copy.
///
/// Unsaved text is also kept as a draft in the application's data folder, and comes back after a crash.
struct SchemaText {
    QString path;
    std::optional<QByteArray> bytes; ///< As the file has them. Nothing where it has never been read.
    TextFormat format;
    QString saved;
    QString text;
    bool isBinary = false;     ///< Such as an ELF file. It has no text.
    bool isRecovered = false;  ///< The unsaved edits are a draft from an earlier run.
    bool isInConflict = false; ///< Another program changed the file while there were unsaved edits.

    /// The file as it is now, and with its draft for its text if `recovers`.
    static SchemaText read(const QString& path, bool recovers);

    bool isModified() const { return text != saved; }
    /// What saving would write. Only with `bytes`.
    std::string currentBytes() const;
    void discardEdits();
    /// Writes the draft, or removes it where there are no edits.
    void updateDraft() const;
};

} // namespace unspool
