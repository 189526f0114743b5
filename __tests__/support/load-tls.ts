// In Node 20, a certificate's toLegacyObject() breaks the tls module unless that is loaded first.
// The bundle loads it at its start. A worker's first test file may not, and later files share it.
import 'node:tls';
