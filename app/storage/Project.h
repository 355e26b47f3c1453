#pragma once

#include "decoder/engine/Decoder.h"
#include "decoder/schema/SchemaLoader.h"

#include <QDir>
#include <QJsonObject>

namespace unspool {

/// What a project file holds. Paths are absolute here, and in the file relative to its folder.
struct Project {
    static constexpr int kVersion = 1;
    static constexpr const char* kSuffix = "unspool";

    QString schema;
    QString stream;
    Backend backend = Backend::Auto;
    bool follow = false;
    ReaderOptions options;
    /// The panels' keys, and any that this version does not know. The members above replace theirs in it.
    QJsonObject json;
};

QJsonObject toJson(const Project& project, const QDir& folder);
/// Both throw Error. Writing is atomic, and refuses to replace the schema or the stream.
Project readProject(const QString& path);
void writeProject(const Project& project, const QString& path);

std::optional<Backend> backendNamed(const QString& name);

} // namespace unspool
