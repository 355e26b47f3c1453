#pragma once

#include "decoder/schema/SchemaReader.h"

#include <QDir>
#include <QJsonObject>

namespace unspool {

/// A reader's options as projects and settings keep them: a key for each, and files relative to `folder`.
QJsonObject toJson(const SchemaReader& reader, const ReaderOptions& options, const QDir& folder);
/// What is missing or of the wrong type keeps its default.
ReaderOptions readerOptionsFrom(const SchemaReader& reader, const QJsonObject& json, const QDir& folder);

} // namespace unspool
