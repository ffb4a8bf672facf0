name: snapshot
