#pragma once

#include "app/document/CarrierSource.h"
#include "decoder/engine/Decoder.h"
#include "decoder/schema/SchemaLoader.h"

#include <QDir>
#include <QJsonObject>

namespace unspool {

/// What a project file holds. Paths are absolute here, and in the file relative to its folder.
struct Project {
    /// Version 2 has parts and carriers. A project without them is written as version 1, which older programs open.
    static constexpr int kVersion = 2;
    static constexpr const char* kSuffix = "unspool";

    QString schema;
    QStringList streams; ///< The parts of one recording.
    Backend backend = Backend::Auto;
    bool follow = false;
    ReaderOptions options;
    /// The panels' keys, and any that this version does not know. The members above replace theirs in it.
    QJsonObject json;
    CarrierChoice carriers;
};

QJsonObject toJson(const Project& project, const QDir& folder);
/// Both throw Error. Writing is atomic, and refuses to replace the schema, a stream or one of `inputs`.
Project readProject(const QString& path);
void writeProject(const Project& project, const QString& path, std::vector<std::string> inputs = {});

std::optional<Backend> backendNamed(const QString& name);

} // namespace unspool
