#pragma once

// Small XTCE schemas and streams, written in a few words. XML and JSON are spelt with single quotes here.

#include "decoder/engine/Decoder.h"
#include "decoder/schema/SchemaLoader.h"
#include "decoder/schema/xtce/XtceOptions.h"

#include <QStringList>

namespace unspool::sample {

/// A <TelemetryMetaData>. `parameters` is like "a:u8 b:Mode=On", with an initial value after `=`. The types u4, u8,
/// u16, u64, i8 and f32 are always there.
QString telemetry(const QString& types, const QString& parameters, const QString& containers);
/// The same in a <SpaceSystem> named S.
QString schema(const QString& types, const QString& parameters, const QString& containers);
/// A schema whose one container holds the parameter v of the type T, after `earlier` parameters.
QString single(const QString& type, const QString& earlier = {});

QString tag(const QString& name, const QString& content, const QString& attributes = {});
/// Entries for parameters such as "a b".
QString entries(const QString& names);
QString entry(const QString& name, const QString& content);
QString include(const QString& container, const QString& content = {});
QString container(const QString& name, const QString& entryList, const QString& attributes = {});
QString child(const QString& name, const QString& base, const QString& criteria, const QString& entryList = {},
              const QString& attributes = {});
QString compare(const QString& parameter, const QString& op, const QString& value, const QString& attributes = {});
QString fixed(qint64 value);
QString dynamic(const QString& parameter, const QString& adjustment = {});

XtceOptions ownLayout();
XtceOptions fixedLength(u32 bytes);

LoadedSchema load(const QString& xml, const XtceOptions& options = {});
/// Each as "line: warning: text".
QString diagnostics(const QString& xml, const XtceOptions& options = {});
DecodeResult decode(const std::shared_ptr<const Layout>& layout, const QByteArray& bytes, DecodeOptions options = {});

enum class Values { Engineering, Raw };

/// The export's lines, each cut down to "Kind fields problems" and joined by " | "; or why the schema is refused.
QString packets(const QString& xml, const QString& hex, const XtceOptions& options = ownLayout(),
                Values values = Values::Engineering);
/// The JSON of v in each packet of single().
QString values(const QString& type, const QString& hex, Values values = Values::Engineering);

} // namespace unspool::sample
