// Built from internal/console/web. The libraries' licences are in licenses.txt.
var F,Xd,Ha,on,Ua,ni,el,ei,tl,Wa,Va,nl,Jr=Symbol.for("pv"),ri={},oi=[],Ih=/^m(i|n|o|s|text|space)$/,rl=Array.isArray,Qa=oi.slice,xn=Object.assign;function Dn(e){e&&e.parentNode&&e.remove()}function ol(e,t,n){var r,o,a,s={},u=arguments.length;for(a in t)a=="key"?r=t[a]:a=="ref"&&typeof e!="function"?o=t[a]:s[a]=t[a];return u>2&&(s.children=u>3?Qa.call(arguments,2):n),zr(e,s,r,o,null)}function zr(e,t,n,r,o){var a={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Jr,__v:o||++Xd,__i:-1,__u:0};return!o&&F.vnode&&F.vnode(a),a}function I(e){return e.children}function ir(e,t){this.props=e,this.context=t,this.__g=0}function kn(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&kn(e.__,e.__i+1)}function Za(e){(8&e.__g||(e.__g|=8,on.push(e),ni++))&&Ua==F.debounceRendering||((Ua=F.debounceRendering)||queueMicrotask)(il)}function il(){try{for(var e,t,n,r,o,a,s,u=1;on.length;)if(F.__k&&F.__k(),on.length>u&&on.sort(el),e=on.shift(),u=on.length,e&&8&e.__g&&(o=e.__P)&&(r=(t=e.__v).__e,a=[],s=[],(n=xn({constructor:Jr},t)).__v=t.__v+1,F.vnode&&F.vnode(n),qa(o,n,t,e.__n,o.namespaceURI,32&t.__u?[r]:null,a,r||kn(t),32&t.__u,s),n.__v=t.__v,n.__.__k[n.__i]=n,dl(a,n,s),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(d){return d&&(n.__e=d.__e)})}finally{(ni=on.length)&&(Ua||queueMicrotask)(il)}}function al(e,t,n,r,o,a,s,u,d,c,l){var p,f,m,g,h,y,b,v=r.__k||oi;for(rl(t)||(t=[t]),d=Th(n,t,v,d,y=t.length),p=0;p<y;p++)(m=n.__k[p])!=null&&(f=~m.__i&&v[m.__i]||ri,m.__i=p,b=qa(e,m,f,o,a,s,u,d,c,l),g=m.__e,(f.ref!=m.ref||8&f.__u)&&(f.ref&&Ya(f.ref,null,m,f),m.ref&&l.push(m.ref,m.__c||g,m)),h=h||g,!(4&m.__u)||m.__v&&d&&d==f.__e&&typeof m.type=="function"?typeof m.type=="function"&&b!==void 0?d=b:g&&(d=g.nextSibling):d=sl(m,d,e,!f.__v),f.__&&(f.__=f.__e=null),m.__u&=-21);return n.__e=h,d}function Th(e,t,n,r,o){var a,s,u,d,c,l,p,f,m,g=n.length,h=g,y=0,b=0,v=e.__k=Array(o);for(a=0;a<o;a++)(s=t[a])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=v[a]=zr(null,s):rl(s)?s=v[a]=zr(I,{children:s}):s.constructor===Jr&&s.__b?s=v[a]=zr(s.type,s.props,s.key,s.ref,s.__v):v[a]=s,d=a+y,s.__=e,s.__b=e.__b+1,u=null,~(c=s.__i=Dh(s,n,d,h))&&(h--,(u=n[c])&&(u.__u|=2)),u&&u.__v?(s.__u|=16,c==d-1?y--:c==d+1?y++:c!=d&&(c>d?y--:y++,b=1)):(~c||(o>g?y--:o<g&&y++),typeof s.type!="function"&&(s.__u|=4))):v[a]=null;if(b){for(l=[],p=[],a=0;a<o;a++)if((s=v[a])&&16&s.__u){for(y=0,f=l.length;y<f;)l[m=y+f>>1]<s.__i?y=m+1:f=m;l[y]=s.__i,p[a]=y+1}for(y=l.length;a--;)p[a]&&(p[a]==y?y--:v[a].__u|=4)}if(h)for(a=0;a<g;a++)!(u=n[a])||2&u.__u||(u.__e==r&&(r=kn(u)),Ga(u,u));return r}function sl(e,t,n,r){var o,a,s,u,d;if(typeof e.type=="function"){if(e.props.__P)return t;if(o=e.__k)for(a=0;a<o.length;a++)(s=o[a])&&(s.__=e,t=sl(s,t,n,!1));return t}for(t&&!t.parentNode&&(t=kn(e))&&!t.parentNode&&(t=null),u=e.__e,d=t;d&&d.nodeType==8;)d=d.nextSibling;for(u!=d&&(!r&&n.moveBefore&&u.parentNode?n.moveBefore(u,t):n.insertBefore(u,t||null)),t=u;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Dh(e,t,n,r){var o,a=e.key,s=e.type,u=t[n],d=u&&!(2&u.__u);if(u===null&&a==null||d&&a==u.key&&s==u.type)return n;if(r>(d?1:0)){for(o=n-1;o>=0;o--)if((u=t[o])&&!(2&u.__u)&&a==u.key&&s==u.type)return o;for(o=n+1;o<t.length;o++)if((u=t[o])&&!(2&u.__u)&&a==u.key&&s==u.type)return o}return-1}function Kd(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Xo(e,t,n,r,o){var a,s;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Kd(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Kd(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(s=Va[t]||(Va[t]=xh(t)),(e.__a||(e.__a={}))[t]=Wa,a=t!=(t=t.replace(tl,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,s,a):e.removeEventListener(t,s,a));else{if(o=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function xh(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[ei]==null)t[ei]=Wa++;else if(t[ei]<this.__a[e])return;return n(F.event?F.event(t):t)}}}function qa(e,t,n,r,o,a,s,u,d,c){var l,p,f,m,g,h,y,b,v,_,D,te,we,et,K,X,ge,Dt,tt=t.type;if(t.constructor!==Jr)return null;128&n.__u&&(d=32&n.__u,l=n.__c.__z)&&(t.__u|=d,p=a=[],l.nodeType==8?u=ti(l,a):a.push(l),u=a[0]||u),(l=F.__b)&&l(t);e:if(typeof tt=="function"){f=s.length;try{if(b=t.props,v=(l=tt.prototype)&&l.render,_=(l=tt.contextType)&&r[l.__c],D=l?_?_.props.value:l.__:r,(m=n.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(v?t.__c=m=new tt(b,D):(t.__c=m=new ir(b,D),m.constructor=tt,m.render=Ph),_&&_.sub(m),m.state||(m.state={}),m.__n=r,m.__g|=8,m.__h=[],m.__k=[]),v&&(m.__s||(m.__s=m.state),tt.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=xn({},m.__s)),xn(m.__s,tt.getDerivedStateFromProps(b,m.__s)))),g=m.props,h=m.state,m.__v=t,n.__c){if(b!==g&&v&&!tt.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(b,D),t.__v==n.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(b,m.__s,D)===!1){t.__v!=n.__v&&(m.props=b,m.state=m.__s,m.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function($e){$e&&($e.__=t)}),oi.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&s.push(m),u=kn(n);break e}m.componentWillUpdate&&m.componentWillUpdate(b,m.__s,D),v&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(g,h,y)})}else v&&!tt.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),v&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=D,m.props=b,m.__P=e,m.__g&=-5,te=F.__r,we=v?1:25;do m.__g&=-9,te&&te(t),l=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--we);v&&(oi.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=xn({},r,m.getChildContext())),v&&n.__c&&m.getSnapshotBeforeUpdate&&(y=m.getSnapshotBeforeUpdate(g,h)),et=l&&l.type===I&&l.key==null?l.props.children:l,b.__P&&(l=u,o=(e=b.__P).namespaceURI,d=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function($e){$e&&Ga($e,$e)}),n.__k=null),u=n.__k&&kn(n,0)),u=al(e,et,t,n,r,o,a,s,u,d,c),b.__P&&(t.__e=null,u=l),t.__u&=-161,p&&p.some(Dn),m.__h.length&&s.push(m),1&m.__g&&(m.__g&=-4)}catch($e){if(s.length=f,t.__v=null,d||a)if($e&&$e.then){if(t.__u|=128|d,a){for(~(ge=a.indexOf(u||void 0))||(ge=a.length);(Dt=a[ge-1])&&Dt.nodeType==8;)ge--;for(;ge<a.length;ge++)if(Dt=a[ge])if(a[ge]=null,K){if(Dt==X)break}else{if(Dt.nodeType!=8)break;Dt.data.startsWith("$s")&&(X=ti(K=Dt))}}if(!K){for(;u&&u.nodeType==8&&u.nextSibling;)u=u.nextSibling;K=u}(l=ti(K=t.__c.__z||(t.__c.__z=K)))?(t.__e=K,u=l):t.__e=u,u=u&&u.nextSibling}else a&&a.some(Dn);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function($){$&&($.__=t)}),$e&&$e.then||ul(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),F.__e($e,t,n)}}else u=t.__e=kh(n.__e,t,n,r,o,a,s,d,c,e);return(l=F.diffed)&&l(t),u}function ti(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function ul(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ul))}function dl(e,t,n){for(var r=0;r<n.length;)Ya(n[r++],n[r++],n[r++]);F.__c&&F.__c(t,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(a){a.call(o)})}catch(a){F.__e(a,o.__v)}})}function kh(e,t,n,r,o,a,s,u,d,c){var l,p,f,m,g,h,y,b,v=n.props||ri,_=t.props,D=t.type;if(D=="svg"?o="http://www.w3.org/2000/svg":D=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),a){for(l=0;l<a.length;l++)if((g=a[l])&&(D?g.localName==D:g.nodeType==3)){e=g,a[l]=null;break}}if(!e){if(b=c.ownerDocument||document,!D)return b.createTextNode(_);e=b.createElementNS(o,D,_.is?_:c),u&&(F.__m&&F.__m(t,a),u=!1),a=null}if(D){if(c=D=="template"&&e.content||e,a=D=="textarea"&&_.defaultValue!=null?null:a&&Qa.call(c.childNodes),!u&&a)for(v={},l=0;l<e.attributes.length;l++)v[(g=e.attributes[l]).name]=g.value;for(l in v)g=v[l],l=="dangerouslySetInnerHTML"?f=g:l=="children"||l in _||l=="value"&&"defaultValue"in _||l=="checked"&&"defaultChecked"in _||Xo(e,l,null,g,o);for(l in _)g=_[l],l=="children"?m=g:l=="dangerouslySetInnerHTML"?p=g:l=="value"?h=g:l=="checked"?y=g:u&&typeof g!="function"||v[l]===g||Xo(e,l,g,v[l],o);p?(u||f&&(p.__html==f.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(f&&(e.textContent=""),(D=="foreignObject"||o=="http://www.w3.org/1998/Math/MathML"&&Ih.test(D))&&(o="http://www.w3.org/1999/xhtml"),al(c,m,t,n,r,o,a,s,a?a[0]:n.__k&&kn(n,0),u,d),a&&a.some(Dn)),u&&D!="textarea"||(l="value",D=="progress"&&h==null?e.removeAttribute(l):h==null||h===e[l]&&(D!="progress"||h)||Xo(e,l,h,v[l],o),l="checked",y!=null&&y!=e[l]&&Xo(e,l,y,v[l],o))}else v===_||u&&e.data==_||(e.data=_);return e}function Ya(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(o){F.__e(o,n)}}function Ga(e,t,n){var r,o,a,s;if(F.unmount&&F.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Ya(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(u){F.__e(u,t)}r.__P=r.__n=null}if(r=e.__k)for(s=0;s<r.length;s++)r[s]&&Ga(r[s],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(o=ti(r,a=[]))&&(r==e.__e&&a.some(Dn),Dn(o),Dn(r)),Dn(e.__e)),e.__e=e.__c=e.__=null}function Ph(e,t,n){return this.constructor(e,n)}function ja(e,t){var n,r,o,a;F.__&&F.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=zr(I,{children:[e]}),o=[],a=[],qa(t,t.__k,r||ri,ri,t.namespaceURI,r?null:t.firstChild?Qa.call(t.childNodes):null,o,r?r.__e:t.firstChild,n,a),dl(o,t.__k,a),t.__k.props.children=null}function ll(e){function t(n){var r,o;return this.getChildContext||(r=new Set,(o={})[t.__c]=this,this.getChildContext=function(){return o},this.shouldComponentUpdate=function(a){this.props.value!=a.value&&r.forEach(function(s){s.__g|=4,Za(s)})},this.sub=function(a){r.add(a);var s=a.componentWillUnmount;a.componentWillUnmount=function(){r.delete(a),s&&s.call(a)}}),n.children}return t.__c="__cC"+nl++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}F={__e:function(e,t,n,r){for(var o,a,s;t=t.__;)if((o=t.__c)&&(t=o.__v)&&!(1&o.__g)){o.__g|=4;try{if((s=(a=o.constructor)&&a.getDerivedStateFromError)&&o.setState(a.getDerivedStateFromError(e)),o.componentDidCatch&&(o.componentDidCatch(e,r||{}),s=1),s&&8&o.__g)return void(o.__g|=2)}catch(u){e=u}}throw ni=0,e}},Xd=0,Ha=function(e){return e!=null&&e.constructor===Jr},ir.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=xn({},this.state)),typeof e=="function"&&(e=e(xn({},n),this.props)),e&&(xn(n,e),this.__v&&(t&&this.__k.push(t),Za(this)))},ir.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Za(this))},ir.prototype.render=I,on=[],ni=0,el=function(e,t){return e.__v.__b-t.__v.__b},ei=Symbol(),tl=/(PointerCapture)$|Capture$/i,Wa=0,Va={},nl=0;var bl,Pe,cl,za=Object.is,ii=0,vl=[],ai=[],he=F,ml=he.__r,fl=he.diffed,pl=he.__c,gl=he.unmount;function ar(e){var t=bl++;he.__h&&he.__h(Pe,t,ii||e),ii=0;var n=Pe.__H||(Pe.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function W(e){return ii=1,Nh(_l,e)}function Nh(e,t,n){var r,o=ar(2);return o.t=e,o.__c||(o.__=[n?n(t):_l(void 0,t),function(a){var s=(o.__N||o.__)[0],u=o.t(s,a);za(s,u)||(o.__N=[u,o.__[1]],o.__c.setState({}))}],o.__c=Pe,Pe.__f||(Pe.__f=!0,Pe.shouldComponentUpdate=(r=Pe.shouldComponentUpdate,function(a,s,u){var d=this.__H;if(!d)return!0;var c=!1,l=this.props!=a;if(d.__.some(function(f){f.__N&&(c=!0,za(f.__[0],f.__N[0])||(l=!0))}),r){var p=r.call(this,a,s,u);return c?p||l:p}return!c||l}))),o.__}function xt(e,t){var n=ar(3);!he.__s&&Ka(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Pe.__H.__h.push(n))}function gt(e,t){var n=ar(4);!he.__s&&Ka(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Pe.__h.push(n))}function G(e){return ii=5,si(function(){return{current:e}},[])}function si(e,t){var n=ar(7);return Ka(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function wl(e){var t=Pe.context[e.__c],n=ar(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(Pe)),t.props.value):e.__}function ui(){for(var e=ar(11),t=Pe.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function Sl(e){for(var t,n=[],r=function(){try{Kr(t)}catch(o){e?he.__e(o,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw o},n.push(t))}};t=ai.shift();)r();ai=n}function $h(){var e;do for(Sl(1);e=vl.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Kr),t.__h.some(Ja),t.__h=[]}catch(n){t.__h=[],he.__e(n,e.__v)}}while(ai.length)}he.__k=Sl,he.__r=function(e){ml&&ml(e);var t=e.__c,n=t.__H;n&&(Pe==t?t.__h=[]:(n.__h.some(Kr),n.__h.some(Ja)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),Pe=t,bl=0},he.diffed=function(e){fl&&fl(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&yl(vl.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Pe=null},he.__c=function(e,t){t.some(function(n){try{n.__h.some(Kr),n.__h=n.__h.filter(function(r){return!r.__||Ja(r)})}catch(r){n.__h=[function(){throw r}]}}),pl&&pl(e,t)},he.unmount=function(e){gl&&gl(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(o){try{if(o.__P&&o.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}o.__P=n,yl(ai.push(o))}else Kr(o)}catch(a){t=a}}),r.__H=void 0,t&&he.__e(t,r.__v))};var hl=typeof requestAnimationFrame=="function";function Ch(e){var t=function(){clearTimeout(n),hl&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=hl&&requestAnimationFrame(t)}function yl(e){e!=1&&cl==he.requestAnimationFrame||((cl=he.requestAnimationFrame)||Ch)($h)}function Kr(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Ja(e){e.__c=e.__()}function Ka(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!za(n,e[r])})}function _l(e,t){return typeof t=="function"?t(e):t}var Ah=Symbol.for("preact-signals");function mi(){if(Ut>1)Ut--;else{var e,t=!1;for((function(){var o=li;for(li=void 0;o!==void 0;){var a=o.S;if(a.v===o.v)for(var s=a.t;s!==void 0;s=s.x)s.i===o.i&&(s.i=a.i);o=o.o}})();eo!==void 0;){var n=eo;for(eo=void 0,di++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&Tl(n))try{n.c()}catch(o){t||(e=o,t=!0)}n=r}}if(di=0,Ut--,t)throw e}}function es(e){if(Ut>0)return e();Xa=++Fh,Ut++;try{return e()}finally{mi()}}var Xr,z=void 0;function Pn(e){var t=z,n=Xr;z=void 0,Xr=void 0;try{return e()}finally{z=t,Xr=n}}var eo=void 0,Ut=0,di=0,Fh=0,Xa=0,li=void 0,ci=0;function Il(e){if(z!==void 0){var t=e.n;if(t===void 0||t.t!==z)return t={i:0,S:e,p:z.s,n:void 0,t:z,e:void 0,x:void 0,r:t},z.s!==void 0&&(z.s.n=t),z.s=t,e.n=t,32&z.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=z.s,t.n=void 0,z.s.n=t,z.s=t),t}}function le(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}le.prototype.brand=Ah;le.prototype.h=function(){return!0};le.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:Pn(function(){var r;(r=t.W)==null||r.call(t)}))};le.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&Pn(function(){var o;(o=t.Z)==null||o.call(t)}))}};le.prototype.subscribe=function(e){var t=this;return $n(function(){var n=t.value;Pn(function(){return e(n)})},{name:"sub"})};le.prototype.valueOf=function(){return this.value};le.prototype.toString=function(){return this.value+""};le.prototype.toJSON=function(){return this.value};le.prototype.peek=function(){var e=this;return Pn(function(){return e.value})};Object.defineProperty(le.prototype,"value",{get:function(){var e=Il(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(di>100)throw new Error("Cycle detected");(function(n){Ut!==0&&di===0&&n.l!==Xa&&(n.l=Xa,li={S:n,v:n.v,i:n.i,o:li})})(this),this.v=e,this.i++,ci++,Ut++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{mi()}}}});function _e(e,t){return new le(e,t)}function Tl(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function Dl(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function xl(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function Nn(e,t){le.call(this,void 0,t),this.x=e,this.s=void 0,this.g=ci-1,this.f=4}Nn.prototype=new le;Nn.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===ci))return!0;if(this.g=ci,this.f|=1,this.i>0&&!Tl(this))return this.f&=-2,!0;var e=z;try{Dl(this),z=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return z=e,xl(this),this.f&=-2,!0};Nn.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}le.prototype.S.call(this,e)};Nn.prototype.U=function(e){if(this.t!==void 0&&(le.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};Nn.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(Nn.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=Il(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function fi(e,t){return new Nn(e,t)}function kl(e){var t=e.j;if(e.j=void 0,typeof t=="function"){Ut++;var n=z;z=void 0;try{t()}catch(r){throw e.x=void 0,e.f&=-2,e.f|=8,ts(e),r}finally{z=n,mi()}}}function ts(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,kl(e)}function Mh(e){if(z!==this)throw new Error("Out-of-order effect");xl(this),z=e,this.f&=-2;try{8&this.f&&ts(this)}finally{mi()}}function sr(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Xr&&Xr.push(this)}sr.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};sr.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,kl(this),Dl(this),Ut++;var e=z;return z=this,Mh.bind(this,e)};sr.prototype.N=function(){2&this.f||(this.f|=2,this.u=eo,eo=this)};sr.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ts(this)};sr.prototype.dispose=function(){this.d()};function $n(e,t){var n=new sr(e,t);try{n.c()}catch(o){throw n.d(),o}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var Pl,gi,pi,Eh=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var Nl=[];$n(function(){Pl=this.N})();function Cn(e,t){F[e]=t.bind(null,F[e]||function(){})}function to(e){if(pi){var t=pi;pi=void 0,t()}pi=e&&e.S()}function $l(e){var t=this,n=e.data,r=Lh(n);r.name="ReactiveDom",r.value=n;var o=si(function(){for(var u=t,d=t.__v;d=d.__;)if(d.__c){d.__c.__$f|=4;break}var c=fi(function(){var m=r.value.value;return m===0?0:m===!0?"":m||""}),l=fi(function(){return!Array.isArray(c.value)&&!Ha(c.value)}),p=$n(function(){if(this.N=Cl,l.value){var m=c.value;u.__v&&u.__v.__e&&u.__v.__e.nodeType===3&&(u.__v.__e.data=m)}}),f=t.__$u.d;return t.__$u.d=function(){p(),f.call(this)},[l,c]},[]),a=o[0],s=o[1];return a.value?s.peek():s.value}$l.displayName="ReactiveTextNode";Object.defineProperties(le.prototype,{constructor:{configurable:!0,value:ol(I,null).constructor},type:{configurable:!0,value:$l},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});Cn("__b",function(e,t){if(to(),gi=void 0,typeof t.type=="string"){var n,r=t.props;for(var o in r)if(o!=="children"){var a=r[o];a instanceof le&&(n||(t.__np=n={}),n[o]=a,r[o]=a.peek())}}e(t)});Cn("__r",function(e,t){if(e(t),t.type!==I){to();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=(function(o,a){var s;return $n(function(){s=this},{name:a}),s.c=o,s})((function(o){return function(){var a;Eh&&((a=this.y)==null||a.call(this)),o.__$f|=1,o.setState({})}})(r),typeof t.type=="function"?t.type.displayName||t.type.name:""))),gi=r,to(n)}});Cn("__e",function(e,t,n,r){to(),gi=void 0,e(t,n,r)});Cn("diffed",function(e,t){to(),gi=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var r=t.__np,o=t.props,a=n.U;if(a)for(var s in a){var u=a[s];u===void 0||r&&s in r||(u.d(),a[s]=void 0)}if(r){a||(a={},n.U=a);for(var d in r){var c=a[d],l=r[d];c===void 0?(c=Rh(n,d,l,o),a[d]=c):c.o(l,o)}}}e(t)});function Rh(e,t,n,r){var o=t in e&&e.ownerSVGElement===void 0,a=_e(n);return{o:function(s,u){a.value=s,r=u},d:$n(function(){this.N=Cl;var s=a.value.value;r[t]!==s&&(r[t]=s,o?e[t]=s:s!=null&&(s!==!1||t[4]==="-")?e.setAttribute(t,s):e.removeAttribute(t))})}}Cn("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var r=n.U;if(r){n.U=void 0;for(var o in r){var a=r[o];a&&a.d()}}}var s=t.__np;if(s){var u=t.props;for(var d in s)u[d]=s[d]}t.__np=void 0}else{var c=t.__c;if(c){c.__$f|=8;var l=c.__$u;l&&(c.__$u=void 0,l.d());var p=c.__$m;if(p){c.__$m=void 0;for(var f;f=p.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)});Cn("__k",function(e){return Pn(e)});Cn("__h",function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)});ir.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var o in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var s in e)if(s!=="__source"&&e[s]!==this.props[s])return!0;for(var u in this.props)if(!(u in e))return!0;return!1};function Lh(e,t){return si(function(){return _e(e,t)},[])}var Bh=function(e){queueMicrotask(function(){queueMicrotask(e)})};function Uh(){es(function(){for(var e;e=Nl.shift();)Pl.call(e)})}function Cl(){Nl.push(this)===1&&(F.requestAnimationFrame||Bh)(Uh)}var Vh=2e3,Zh=4e3,ns="the server does not answer",We=_e(),rs=new AbortController;function hi(){return rs.signal}async function os(){We.value=await Hh(),We.value===ns&&(rs.abort(),rs=new AbortController),setTimeout(os,Vh)}async function Hh(){try{let e=await fetch("/readyz",{cache:"no-store",signal:AbortSignal.timeout(Zh)}),t=await e.text();return e.ok||t.startsWith("the server is shutting down")?void 0:t.match(/^the store .*/)?.[0]??ns}catch{return ns}}var Qe=_e("");function ur(){return Qe.peek()?{Authorization:`Bearer ${Qe.peek()}`}:{}}var dr={problem:"The server did not answer."};function Fl({problem:e,code:t=""}){return e===dr.problem||["UNAVAILABLE","INTERNAL","REPLY_TOO_LARGE"].includes(t)}async function L(e,t){let n;try{n=await(await fetch("/graphql",{method:"POST",headers:{"Content-Type":"application/json",...ur()},body:JSON.stringify({query:e.toString(),variables:t}),signal:hi()})).json()}catch{return dr}let{data:r,errors:o=[]}=n,a=o.find(s=>Wh(s,r));return a?Al(a):r?{data:r,...o[0]&&Al(o[0])}:dr}function Wh({path:e},t){if(!e||!t)return!0;let r=e[0]==="leaderboards"||e[0]==="leaderboardsById"?e.slice(0,1):e;return r.includes("user")||r.includes("item")?!1:r.reduce((o,a)=>o?.[a],t)==null}function Al({message:e,extensions:{code:t}={}}){return{problem:t?`${e} (${t})`:e,code:t}}var Ml=_e(0);function Ol(){Ml.value++}function an(e,t,{changes:n=0,everyMs:r=5e3}={}){let[o,a]=W({}),s=G(()=>{});return xt(()=>{let u=new AbortController,d,c=!1,l=!1;s.current=async()=>{if(l=!0,!c){for(c=!0;l;){l=!1;let m=await t(u.signal);if(u.signal.aborted)return;d=m.data??d,a({...m,data:d})}c=!1}};let p=()=>{!document.hidden&&!c&&s.current()},f=setInterval(p,r);return document.addEventListener("visibilitychange",p,{signal:u.signal}),()=>{clearInterval(f),u.abort()}},[e]),xt(()=>{s.current()},[e,n,Ml.value,We.value]),o}function M(e,t,n){let r=async()=>{let o=await L(e,t);return{...o,data:o.data&&{...o.data,asked:t}}};return an(JSON.stringify(t),r,n)}var is=ll({});function U(){return wl(is)}function El(){let e=Qe.value!=="";return an(Qe.value,async()=>{try{let t={headers:ur(),cache:"no-store",signal:hi()},n=await fetch("/console/rights",t);return n.status===401?{data:{keyGiven:e}}:n.ok?{data:{rights:await n.json(),keyGiven:e}}:dr}catch{return dr}})}var x=new Intl.NumberFormat(void 0,{maximumFractionDigits:6}).format,lr=e=>new Intl.ListFormat("en-GB").format(e);function Ce(e){return e.charAt(0)+e.slice(1).toLowerCase().replaceAll("_"," ")}function j(e,t,n=`${t}s`){return`${x(e)} ${e===1?t:n}`}function k(e){let t=/\p{Cf}|(?! )\p{Z}/gu,n=e.replace(t,r=>`\\u{${r.codePointAt(0)?.toString(16)}}`);return n===e&&!/^ | $| {2}/.test(e)?e:`"${n}"`}function w({id:e,name:t}){let n=r=>/^[ -\u058f]*$/.test(r)?r:`\u2068${r}\u2069`;return t?`${n(t)} (${n(k(e))})`:n(k(e))}var Rl=["leaderboards","create","standings","restrictions","settings","user","lists"],ht=_e(as(location.hash));addEventListener("hashchange",()=>{ht.value=as(location.hash)});function as(e){let[,t,n]=e.match(/^#([^?]*)\??(.*)/)??[];return{...Object.fromEntries(new URLSearchParams(n)),page:Rl.find(r=>r===t)??Rl[0]}}function C({page:e,...t}){let n=Object.entries(t).filter(r=>!!r[1]);return n.length?`#${e}?${new URLSearchParams(n)}`:`#${e}`}function ce(e,{replace:t=!1}={}){let n=C(e);t||n===location.hash?history.replaceState(null,"",n):history.pushState(null,"",n),ht.value=as(n)}function nt({offset:e}){return Math.min(Math.max(0,Math.trunc(Number(e))||0),2147483647)}function Ie(e,t){return{...e,around:null,offset:t>0?String(t):null}}var Qh=Symbol.for("pv"),qh=0;function i(e,t,n,r,o,a){t||(t={});var s,u,d=t;if("ref"in d&&typeof e!="function")for(u in d={},t)u=="ref"?s=t[u]:d[u]=t[u];var c={type:e,props:d,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Qh,__v:--qh,__i:-1,__u:0};return(o||a)&&(c.__source=o,c.__self=a),F.vnode&&F.vnode(c),c}function Ll(){let{keyName:e}=U(),{page:t}=ht.value;return i("header",{children:[i("h1",{children:[i("img",{src:"/console/icon.svg",alt:"",width:28,height:28}),"Topmost"]}),e&&i("nav",{id:"views",class:"tabs","aria-label":"Views",children:[i("a",{href:C({page:"leaderboards"}),"aria-current":t!=="user"&&t!=="lists",children:"Leaderboards"}),i("a",{href:C({page:"user"}),"aria-current":t==="user",children:"Users"}),i("a",{href:C({page:"lists"}),"aria-current":t==="lists",children:"History lists"})]}),i("nav",{id:"tools",class:"tabs","aria-label":"Tools",children:[i("a",{href:"/playground",children:"Playground"}),i("a",{href:"/schema.graphqls",children:"Schema"})]}),e&&Qe.value&&i("div",{id:"key",children:[i("bdi",{class:"muted",children:e}),i("button",{type:"button",class:"small",onClick:()=>location.reload(),children:"Forget key"})]})]})}var ss=globalThis.Temporal;var Bl=(e,t)=>`Non-positive ${e}: ${t}`,Ul=(e,t)=>`Non-finite ${e}: ${t}`,Vl=e=>`Cannot convert bigint to ${e}`,Zl="Invalid object",ro=(e,t,n,r)=>An(e,t)+`; must be between ${n}-${r}`,An=(e,t)=>`Invalid ${e}: ${t}`;var us=1e3,ds=1e6,ls=1e9,cs=6e10,ms=36e11;function yt(e){return e===void 0?Object.create(null):Mn(e)}function yi(e,t="number"){if(typeof e=="bigint")throw new TypeError(Vl(t));if(e=Number(e),!Number.isFinite(e))throw new RangeError(Ul(t,e));return e}function ye(e,t){return Math.trunc(yi(e,t))||0}function oo(e,t){return Hl(ye(e,t),t)}function Hl(e,t="number"){if(e<=0)throw new RangeError(Bl(t,e));return e}function fs(e,t,n){return Math.min(Math.max(e,t),n)}function Fn(e){return e!==null&&(typeof e=="object"||typeof e=="function")}function Mn(e){if(!Fn(e))throw new TypeError(Zl);return e}var cr=An;var co=e=>`Missing ${e}`,ec="Invalid bag",tc=(e,t,n)=>An(e,t)+"; must be "+Object.keys(n).join(),nc="Cannot use valueOf",rc="Invalid calling context",xs=e=>"Missing year"+(e?"/era/eraYear":""),En="Invalid leap month",oc=e=>An("Calendar",e),ic=(e,t)=>`Unknown calendar ${e}; might need ${t}`,ks=e=>An("TimeZone",e),sn="Out-of-bounds date";var Ps=e=>`Cannot parse: ${e}`;var Ns=fs,Be=Fn;function T(e){throw new RangeError(e)}function Q(e){throw new TypeError(e)}function hs(e,t,n,r,o){return vt(t,((a,s)=>{let u=a[s];return u===void 0&&Q(co(s)),u})(e,t),n,r,o)}function vt(e,t,n,r,o,a){let s=Ns(t,n,r);return o&&t!==s&&T(((u,d,c,l,p)=>p?ro(u,p[d],p[c],p[l]):ro(u,d,c,l))(e,t,n,r,a)),s}function mr(e,t=Map,n=1e4){let r=new t;return(o,...a)=>{if(r.has(o))return r.get(o);r.size>=n&&r.clear();let s=e(o,...a);return r.set(o,s),s}}var ac=e=>xi({name:e},1),xi=(e,t)=>dn(n=>({value:n,configurable:1,writable:!t}),e),mo=e=>({[Symbol.toStringTag]:{value:e,configurable:1}});function dn(e,t){let n={};for(let r in t)n[r]=e(t[r],r);return n}function fo(e,t){let n={};for(let r of e)n[r]=t;return n}function $s(e){let t={};for(let n of e)t[n]=r=>r[n];return t}function kt(e,t,n=Object.create(null)){for(let r of e)n[r]=t[r];return n}function sc(e,t,n){for(let r of e)if(t[r]!==n[r])return 0;return 1}function Jh(e,t,n){let r={...n};for(let o=0;o<t;o++)r[e[o]]=0;return r}function Ae(e,...t){return(...n)=>e(...t,...n)}function Cs(){}function Wl(e){return e[0].toUpperCase()+e.substring(1)}function ve(...e){return[].concat(...e).sort()}function As(e){return new RegExp(`^${e}$`)}function io(e){return parseInt(e.padEnd(9,"0"))}function rt(e){return e===void 0?0:parseInt(e)}function Si(e,t){return String(t).padStart(e,"0")}var bt=Ae(Si,2);function Vt(e,t){return Math.sign(e-t)}function Le(e,t){return e<t?-1:e>t?1:0}function uc(e,t){let n=e/t;return e%t<0n?n-1n:n}function Fs(e,t){let n=uc(e,t);return[n,e-n*t]}function Zt(e,t){return[Math.floor(e/t),ki(e,t)]}function ki(e,t){return(e%t+t)%t}function yr(e,t){return Math.trunc(e/t)||0}function Ms(e,t){return e%t||0}function dc(e,t=1){return t*(.5+e/5)}function bi(e){return Math.abs(e%1)===.5}var Os="iso8601",lc="gregory",Kh={bce:-1,ce:0};function cc(e){let t=e.normalize("NFD").toLowerCase().replace(/[^a-z0-9]/g,"");return t==="bc"||t==="b"?"bce":t==="ad"||t==="a"?"ce":t}var qe=void 0,mc=0;function wt(e){return e===qe?"iso8601":e===0?"gregory":e.id}var Xh=/^M(\d{2})(L?)$/;function fc(e){let t=Xh.exec(e);return t||T((n=>`Invalid monthCode: ${n}`)(e)),[parseInt(t[1]),!!t[2]]}function pc(e,t){return"M"+bt(e)+(t?"L":"")}function ys(e,t,n){return e+(t||n&&e>=n?1:0)}var bs={nanosecond:0,microsecond:1,millisecond:2,second:3,minute:4,hour:5,day:6,week:7,month:8,year:9},Es=Object.keys(bs);var po=us,go=ds,Un=ls,ho=cs,yo=ms,ln=864e11,St=[1,po,go,Un,ho,yo,ln],ey=BigInt(po),br=BigInt(go),Rn=BigInt(Un),ty=BigInt(ho),ny=BigInt(yo),se=BigInt(ln);function gc(e,t){return Number((e<<256n)/t)/2**256}var Fe=Es.slice(0,6),bo=$s(Fe),Pi=["year"],Vn=["day"],Rs=["day","month","year"],Ni=["offset"],Ls=["timeZone"],vr=["era","eraYear"],ry=["era","eraYear","year"],hc=["month","monthCode"],oy=["day","month","monthCode"],vs=ve(Fe),iy=ve(vr,Pi),vo=ve(hc,Pi),yc=ve(vr,vo),wo=ve(["monthCode"],Pi),bc=ve(vr,wo),vc=ve(Vn,["monthCode"]),Zn=ve(Vn,vo),Hn=ve(Vn,vr,vo),wc=ve(Zn,Fe),Sc=ve(Hn,Fe),ay=ve(Zn,Fe,Ni),sy=ve(Hn,Fe,Ni),_c=ve(Zn,Fe,Ni,Ls),Ic=ve(Hn,Fe,Ni,Ls),uy=ve(Vn,wo),dy=ve(Vn,vr,wo),Pt=fo(Fe,0);function Bs(e){return $i(e,1),e}var ly={hour:23,minute:59,second:59};function $i(e,t){let n={};for(let r of Fe)n[r]=vt(r,e[r],0,ly[r]||999,t);return n}function Ye(e){return Vs(e)*Un+Tc(e)}function Us(e){return 1e3*Vs(e)+e.millisecond}function Vs(e){return 3600*e.hour+60*e.minute+e.second}function Tc(e){return e.millisecond*go+e.microsecond*po+e.nanosecond}function Zs(e){let[t,n]=Zt(e,ln);return[Dc(n),t]}function Dc(e){let[t,n]=Zt(e,go),[r,o]=Zt(n,po);return cy(t,r,o)}function cy(e,t=0,n=0){let[r,o]=Zt(e,36e5),[a,s]=Zt(o,6e4),[u,d]=Zt(s,1e3);return{hour:r,minute:a,second:u,millisecond:d,microsecond:t,nanosecond:n}}function Ql(e){let[t,n]=Fs(e,Rn);return[Number(t),Number(n)]}function So(e){return Number(uc(e,br))}function Re(e){return Wt(e)+BigInt(Ye(e))}function xc(e){return _o(e)+Us(e)}function Wt(e){return BigInt(ot(e))*se}function _o(e){return 864e5*ot(e)}function ot(e){return ao(e.year,e.month,e.day)}function ao(e,t=1,n=1){let r=t-1;return e+=Math.floor(r/12),t=ki(r,12),Date.UTC(e%400-400,t,0)/864e5+146097*(yr(e,400)+1)+n}function Io(e){let[t,n]=Fs(e,se);return{...kc(Number(t)),...Dc(Number(n))}}function kc(e){let t=new Date(864e5*ki(e,146097));return{year:t.getUTCFullYear()+400*Math.floor(e/146097),month:t.getUTCMonth()+1,day:t.getUTCDate()}}var Pc=1972;function my(e){return[e,0]}function ws(e,t){if(!t)return{year:1972,month:e}}function fy(e,t,n){return{year:e,month:t,day:n}}function Nc(e,t){switch(t){case 2:return Ci(e)?29:28;case 4:case 6:case 9:case 11:return 30}return 31}function py(e){return Ci(e)?366:365}function Ci(e){return e%4==0&&(e%100!=0||e%400==0)}function gy(e,t,n){return e+=yr(n,12),(t+=Ms(n,12))<1?(e--,t+=12):t>12&&(e++,t-=12),{year:e,month:t}}function hy(e,t,n,r){return 12*(n-e)+r-t}function Ai(e){return ki(ao(e.year,e.month,e.day)+4,7)||7}function $c(e){return ao(e.year,e.month,e.day)-ao(e.year)+1}function Cc(e){let t=e.year,n=Math.floor(($c(e)-Ai(e)+10)/7),r=ps(t);return n<1?n=r=ps(--t):n>r&&(n=1,r=ps(++t)),{weekOfYear:n,yearOfWeek:t,De:r}}function ps(e){let t=Ai({year:e,month:1,day:1});return t===4||t===3&&Ci(e)?53:52}function yy({year:e}){return e<1?{era:"bce",eraYear:1-e}:{era:"ce",eraYear:e}}function Ac(e){return wr(e),Bs(e)}function wr(e){return Fc(e,1),e}function Fc(e,t){let{year:n}=e,r=hs(e,"month",1,12,t);return{year:n,month:r,day:hs(e,"day",1,Nc(n,r),t)}}function ee(e,t){return e?e.ae(t):t}function Ln(e,t,n){return e?e.L(t,n):my(n)}function To(e,t){return e===0?yy(t):e&&e.h?.(t)||{}}function Wn(e,t,n,r){return e?e.de(t,n,r):fy(t,n,r)}function Hs(e,t){return e?e.j(t):12}function Ws(e,t,n){return e?e.o(t,n):Nc(t,n)}function Fi(e,t){let{year:n,month:r}=ee(e,t),[o,a]=Ln(e,n,r);return pc(o,a)}function Qs(e,t){let{year:n}=ee(e,t);return e?e.p(n):Ci(n)}function qs(e,t){let{year:n}=ee(e,t);return Hs(e,n)}function Ys(e,t){let{year:n,month:r}=ee(e,t);return Ws(e,n,r)}function Gs(e,t){let{year:n}=ee(e,t);return e?e.i(n):py(n)}function Mc(e,t){if(!e)return $c(t);let{year:n}=ee(e,t),r=Wn(e,n,1,1);return ot(t)-ot(r)+1}function Oc(e,t){return e===qe?Cc(t).weekOfYear:void 0}function Ec(e,t){return e===qe?Cc(t).yearOfWeek:void 0}var J=Es.map(e=>e+"s"),js=$s(J),Rc=ve(J),by=J.slice(0,6),Lc=J.slice(6),vy=Lc.slice(1),Te=fo(J,0),Mi=fo(by,0),zs=Ae(Jh,J);function Bc(e,t){return t==null&&T(co(e)),t}var Me=Ae(wy,"string");function wy(e,t,n=e){return typeof t!==e&&Q(cr(n,t)),t}function Js(e,t="number"){return Number.isInteger(e)||T(((n,r)=>`Non-integer ${n}: ${r}`)(t,e)),e||0}function Oi(e){return typeof e=="symbol"&&Q("Cannot convert Symbol to string"),String(e)}function Ks(e){if(!Fn(e))return e;let t=e[Symbol.toPrimitive];if(t!=null){typeof t!="function"&&Q();let n=Reflect.apply(t,e,["string"]);return Fn(n)&&Q(),n}return Date.prototype[Symbol.toPrimitive].call(e,"string")}function Ei(e){return typeof e=="boolean"?BigInt(e?1:0):typeof e=="string"?BigInt(e):(typeof e!="bigint"&&Q(`Invalid bigint: ${e}`),e)}function Do(e,t){return Js(yi(e,t),t)}var Ht="smallestUnit",Sy={constrain:0,reject:1},_y={compatible:0,reject:1,earlier:2,later:3},Iy={reject:0,use:1,prefer:2,ignore:3},Ty={auto:0,never:1,critical:2,always:3},Dy={auto:0,never:1,critical:2},xy={auto:0,never:1},ky={floor:0,halfFloor:1,ceil:2,halfCeil:3,trunc:4,halfTrunc:5,expand:6,halfExpand:7,halfEven:8},Py=[Math.floor,e=>bi(e)?Math.floor(e):Math.round(e),Math.ceil,e=>bi(e)?Math.ceil(e):Math.round(e),Math.trunc,e=>bi(e)?Math.trunc(e)||0:Math.round(e),e=>e<0?Math.floor(e):Math.ceil(e),e=>Math.sign(e)*Math.round(Math.abs(e))||0,e=>bi(e)?(e=Math.trunc(e)||0)+e%2:Math.round(e)],Ny={previous:-1,next:1};function Xs(e){let t=e.roundingIncrement;if(t===void 0)return 1;let n=ye(t,"roundingIncrement");return(n<1||n>10**9)&&T(cr("roundingIncrement",n)),n}function eu(e){let t=e.fractionalSecondDigits;if(t!==void 0){if(typeof t!="number"){if(Oi(t)==="auto")return;T(cr("fractionalSecondDigits",t))}t=vt("fractionalSecondDigits",Math.floor(t),0,9,1)}return t}function tu(e,t,n=0,r){let o=t[e];if(o===void 0)return r?n:void 0;if(o=Oi(o),o==="auto")return r?n:null;let a=bs[o];return a===void 0&&(a=J.indexOf(o)),a<0&&T(tc(e,o,bs)),a}function cn(e,t,n,r=0){let o=n[e];if(o===void 0)return r;let a=Oi(o),s=t[a];return s===void 0&&T(tc(e,a,t)),s}var Sr=Ae(tu,Ht),Uc=Ae(tu,"largestUnit"),$y=Ae(tu,"unit"),Vc=Ae(cn,"overflow",Sy),Zc=Ae(cn,"disambiguation",_y),Cy=Ae(cn,"offset",Iy),nu=Ae(cn,"calendarName",Ty),Ay=Ae(cn,"timeZoneName",Dy),Fy=Ae(cn,"offset",xy),_r=Ae(cn,"roundingMode",ky),My=Ae(cn,"direction",Ny);function Ri(e,t){return typeof e=="string"?((n,r)=>{let o=Object.create(null);return o[n]=r,o})(t,e):Mn(e)}function ru(e,t,n,r){let o=r?ln:St[t+1];if(o){let a=e*St[t];(o%a||!r&&a===o)&&T(cr("roundingIncrement",e))}else!n&&e>1&&T(cr("roundingIncrement",e));return e}function fr(e,t,n,r){return t!=null&&vt(e,t,n,r,1,Es),t}function Hc(e,t){t>e&&T("smallestUnit > largestUnit")}function Qn(e,t,n,r=9,o=0,a=4){t=yt(t);let s=Uc(t,o),u=Xs(t),d=_r(t,a),c=Sr(t,o,1);return s=fr("largestUnit",s,o,r),c=fr(Ht,c,o,r),s==null?s=Math.max(n,c):Hc(s,c),u=ru(u,c,1),e&&(d=(l=>l<4?(l+2)%4:l)(d)),[s,c,u,d]}function xo(e,t=6,n){let r=Xs(e=Ri(e,Ht)),o=_r(e,7),a=Sr(e);return a=Bc(Ht,a),a=fr(Ht,a,0,t),r=ru(r,a,void 0,n),[a,r,o]}function ue(e,t){return kt(Rs,e,kt(Fe,t))}var ou=BigInt(1e8)*se,iu=BigInt(-1e8)*se,Wc=iu-se;function so(e){let t=12*e.year+e.month;return(t<-3261848||t>3309129)&&T(sn),e}function Ge(e,t=1){let n=Wt(e);return(n<(t?Wc:iu)||n>ou)&&T(sn),e}function qn(e){return Oy(Re(e)),e}function Oy(e){return(e<=Wc||e>=ou+se)&&T(sn),e}function It(e){return(e<iu||e>ou)&&T(sn),e}function au(e,t){return It(Wt(e)+BigInt(Ye(e)-t))}function pr(e,t,n){return su(e/t,n)*t||0}function su(e,t){return Py[t](e)}function Ey(e,t,n,r){let{me:o,_:a,ee:s}=Qc(e,t,r,n),u=s-a;return u?gc(BigInt(o)*u+BigInt(t)*(n-a),u):o}function Ry(e,t,n,r){let o=qc(t,e._,e.ee);return pr(e.me+o*(e.qe-e.me),n,r)}function Qc(e,t,n,r){let o=ql(e,t,n);return((a,s,u,d)=>d>0?s<=a&&a<=u:u<=a&&a<=s)(r,o._,o.ee,Math.sign(t))||(o=ql(e+t,t,n)),o}function ql(e,t,n){let r=e+t;return{me:e,qe:r,_:n(e),ee:n(r)}}function qc(e,t,n){let r=n-t,o=e-t;if(!o)return 0;let a=o<0n?-o:o,s=r<0n?-r:r,u=Le(o,0n)===Le(r,0n)?1:-1;return Le(a,s)<=0?a===s?u:dc(Le(2n*a,s),u):Number(o)/Number(r)}function it(e){return{epochNanoseconds:e}}function at(e,t,n){return{calendar:n,timeZone:t,epochNanoseconds:e}}function Nt(e,t){return kt(Fe,e,ne(e,t))}function ne(e,t){return kt(Rs,e,{calendar:t})}function Yn(e){return kt(Fe,e)}function _t(e){return kt(J,e,{sign:Co(e)})}function Yc(e,t,n,r){return at(t===6?By(e,r):Uy(e,t,n,r),e.timeZone,e.calendar)}function Gc(e){let[t,n]=Kc(e);return Number(n-t)/yo}function jc(e){let{timeZone:t,calendar:n}=e;return at(gr(t,ue(be(e),Pt)),t,n)}function Li(e,t,n,r,o,a,s,u){if(r===0&&o===1)return e;let d=Co(e)||1,c=Ii(r,u)?u&&r<6&&n>=6?Zy:Hy:Vy,[l,p,f]=c(d,e,t,n,r,o,a,s);return f&&r!==7&&(l=((m,g,h,y,b,v)=>{for(let _=y+1;_<=h;_++){if(_===7&&h!==7)continue;let D=zs(_,m);D[J[_]]+=b;let te=Le(g,pu(v,D));if(te&&te!==b)break;m=D}return m})(l,p,n,Math.max(6,r),d,s)),l}function Yl(e,t,n,r,o){let a=Bi(Qt(e),ko(n,r),o);return{...Te,...un(a,t)}}function Ly(e,t,n){let r=Math.max(Math.min(qt(e),6),3);return un(Bi(Qt(e),BigInt(t),n),r)}function By(e,t){let[n,r]=Kc(e);return Wy(e.epochNanoseconds,n,r,t)}function Uy(e,t,n,r){if(t===0&&n===1)return e.epochNanoseconds;let o=be(e);return qy(e.timeZone,uu(o,t,n,r),o.offsetNanoseconds)}function uu(e,t,n,r){return Jc(e,Vi(t,n),r,St[t+1])}function zc(e,t,n,r){return du(e,Vi(t,n),r,St[t+1])}function Jc(e,t,n,r){let[o,a]=du(e,t,n,r),s=ue(Ir(e,a),o);return qn(s),s}function du(e,t,n,r=ln){let o=Ye(e),a=o%r;return Zs(o-a+pr(a,t,n))}function Vy(e,t,n,r,o,a,s,u){let d=J[o],c=zs(o,t);o===7&&(t={...t,weeks:t.weeks+Math.trunc(t.days/7)});let l=yr(t[d],a)*a,p=Qc(l,a*e,m=>(c[d]=m,pu(u,c)),n),f=Ry(p,n,a,s);return c[d]=f,[c,f===p.qe?p.ee:p._,f!==l]}function Zy(e,t,n,r,o,a,s,u){let d=Number(Tr(t)),c=Vi(o,a),l=pr(d,c,s),p={...t,...Mi},f=u.V(p),m=u.V({...p,days:p.days+e}),g=Number(m-f);Math.sign(g)!==e&&T("Out-of-bounds TimeZone gap");let h=l-g,y=0,b;h&&Math.sign(h)!==e?b=f+BigInt(l):(y+=e,l=pr(h,c,s),b=m+BigInt(l));let v=qi(l);return[{...t,...v,days:t.days+y},b,!!y]}function Hy(e,t,n,r,o,a,s){let u=Qt(t),d=Bi(u,ko(o,a),s),c=d-u,l=Math.sign(Number(d/se)-Number(u/se))===e,p=un(d,Math.min(r,6));return[{...t,...p},n+c,l]}function Kc(e){let{timeZone:t}=e,n=ue(be(e),Pt),r=ue(Ir(n,1),Pt);return[gr(t,n),gr(t,r)]}function Wy(e,t,n,r){return su(qc(e<n?e:n-1n,t,n),r)?n:t}function _i(e){return pr(e,ho,7)}function Bi(e,t,n){return Xc(e,t,n,e/t%2n)}function Ui(e,t,n){let[r,o]=Fs(e,se),a=r*se;return a+Xc(o,t,n,a/t+o/t&1n)}function Xc(e,t,n,r){let o=e/t,a=e%t,s=0;a&&(s=dc(Le(2n*(a<0n?-a:a),t),Math.sign(Number(a))));let u=su(Number(r)+s,n);return(o-r+BigInt(u))*t}function Vi(e,t){return St[e]*t}function ko(e,t){return BigInt(St[e])*BigInt(t)}var be=mr(Qy,WeakMap);function Qy(e){let{epochNanoseconds:t,timeZone:n}=e,r=n.B(t);return{...Io(t+BigInt(r)),offsetNanoseconds:r}}function qy(e,t,n){return Po(e,t,n,2,0)}function Po(e,t,n,r=0,o=0,a,s){if(s||n!==void 0&&r===1)return au(t,n||0);let u=e.N(t);if(n!==void 0&&r!==3){Ge(t,0);let d=((c,l,p,f)=>{let m=Re(l);f&&(p=_i(p));for(let g of c){let h=Number(m-g);if(f&&(h=_i(h)),h===p)return g}})(u,t,n,a);if(d!==void 0)return d;r===0&&T("Invalid TimeZone offset")}return Gn(e,t,o,u)}function Gn(e,t,n=0,r=e.N(t)){if(r.length===1)return r[0];if(n===1&&T("Ambiguous offset"),r.length)return r[n===3?1:0];let o=Re(t),a=((u,d)=>{let c=u.B(d-se);return(l=>(l>ln&&T("Out-of-bounds TimeZone gap"),l))(u.B(d+se)-c)})(e,o),s=Io(o+BigInt(a*(n===2?-1:1)));return(r=e.N(s))[n===2?0:r.length-1]}function gr(e,t){let n=e.N(t);if(n.length)return n[0];let r=Re(t)-se;return e.C(r,1)}function lu(e,t,n,r=0){let o=qt(n,7);n[J[o]]&&vt("unit",o,8,9,1,J);let a=Ge(uo(e,t));return uo(e,$t(e,a,n,r))}function hr(e,t,n=0){let{calendar:r,epochNanoseconds:o,timeZone:a}=e,s=Tr(t),u=o;if(hm(t)){let d=be(e);u=Gn(a,ue($t(r,d,{...t,...Mi},n),d))+s}else u+=s;return{...e,epochNanoseconds:It(u)}}function Zi(e,t,n,r=0){let[o,a]=Hi(t,n);return qn(ue($t(e,t,{...n,...Mi,days:n.days+a},r),o))}function Hi(e,t){return Gy(e,Tr(t))}function cu(e,t){return jy(e,(vt("unit",qt(n=t),0,5,1,J),Tr(n)));var n}function $t(e,t,n,r=0){let{years:o,months:a,weeks:s,days:u}=n,d;if(u+=Number(Tr(n)/se),o||a)d=mu(e,t,o,a,r);else{if(!s&&!u)return t;d=t}return(s||u)&&(d=Ir(d,7*s+u)),Ge(d)}function uo(e,t){return Ir(t,1-ee(e,t).day)}function mu(e,t,n,r,o){let a=ee(e,t),{year:s,month:u,day:d}=a;if(n){let[c,l]=Ln(e,s,u);s+=n,u=vt("month",Ss(e,s,c,l,o),1,Hs(e,s),o)}return r&&({year:s,month:u}=Yy(e,s,u,r)),d=vt("day",d,1,Ws(e,s,u),o),Wn(e,s,u,d)}function Yy(e,t,n,r){return e?e.ne(t,n,r):gy(t,n,r)}function Ss(e,t,n,r,o){let a=e?e.q(t):void 0;if(r){let s=e?e.l:void 0;if(a!==void 0&&(s<0||a===n+1))return a;if(o===1&&T(En),s<0)return-s}return ys(n,0,a)}function Gy(e,t){let n=Number(t/se),r=Number(t%se),[o,a]=Zs(Ye(e)+r);return[o,n+a]}function jy(e,t){return It(e+t)}function Ir(e,t){return t?kc(ot(e)+t):e}function No(e,t){return em(wt(e),wt(t)),e}function em(e,t){e!==t&&T(((n,r)=>`Mismatching calendars: ${n} and ${r}`)(e,t))}function tm(e,t){return e.m!==t.m&&T(`Mismatching time zones: ${e.id} and ${t.id}`),e}function nm(e){return e.timeZone.id}function rm(e,t,n,r,o,a,s){return r<6?$o(t.epochNanoseconds,n.epochNanoseconds,r,o,a,s):((u,d,c,l,p,f,m)=>{let g=tm(d.timeZone,c.timeZone),h=c.epochNanoseconds;if(h===d.epochNanoseconds)return Te;let y;return y=fu(g,u,d,c,l),y=Li(y,h,l,p,f,m,gu(u,g,d),1),y})(e,t,n,r,o,a,s)}function om(e,t,n,r,o,a,s){return r<=6?$o(Re(t),Re(n),r,o,a,s):((u,d,c,l,p,f,m)=>{let g=Re(c),h=Le(g,Re(d));if(!h)return Te;let y;return y=lm(u,d,c,h,l),y=Li(y,g,l,p,f,m,((b,v)=>({re:Re(v),V:_=>Re(ue($t(b,v,_),v))}))(u,d)),y})(e,t,n,r,o,a,s)}function im(e,t,n,r,o,a,s){let u=uo(e,t),d=uo(e,n);return Qi(u,d)?um(e,Ge(u),Ge(d),r,o,a,s,8):Te}function am(e,t,n,r,o,a,s,u=6){return r===6?$o(Wt(t),Wt(n),r,o,a,s):um(e,t,n,r,o,a,s,u)}function sm(e,t,n,r,o,a){let s=pr(Ye(t)-Ye(e),Vi(r,o),a);return{...Te,...qi(s,n)}}function um(e,t,n,r,o,a,s,u=6){let d=Wt(n);if(!Qi(t,n))return Te;let c;return c=Wi(e,t,n,r),o===u&&a===1||(c=Li(c,d,r,o,a,s,hu(e,t))),c}function $o(e,t,n,r,o,a){return{...Te,...un(Bi(t-e,ko(r,o),a),n)}}function fu(e,t,n,r,o){return o<6?{...Te,...un(r.epochNanoseconds-n.epochNanoseconds,o)}:((a,s,u)=>{let d=Le(u.epochNanoseconds,s.epochNanoseconds);if(!d)return Te;if(!Qi(be(s),be(u)))return{...Te,...un(u.epochNanoseconds-s.epochNanoseconds,5)};let[c,l,p]=zy(a,s,u,d);return{...(f=c,m=l,Wi(t,f,m,o)),...qi(p)};var f,m})(e,n,r)}function dm(e,t,n,r){let o=Re(t),a=Re(n),s=Le(a,o);return s?r<=6?{...Te,...un(a-o,r)}:lm(e,t,n,s,r):Te}function lm(e,t,n,r,o){let a=n,s=Ye(n)-Ye(t);return Math.sign(s)===-r&&(a=Ir(n,-r),s+=ln*r),{...Wi(e,t,a,o),...qi(s)}}function zy(e,t,n,r){let o=be(t),a=be(n),s=n.epochNanoseconds,u=0,d=Ye(a)-Ye(o);Math.sign(d)===-r&&u++;let c=r>0?2:1;for(;;u++){let l=Ir(a,u*-r),p=Gn(e,ue(l,o));if(u===c||Le(s,p)!==-r)return[o,l,Number(s-p)]}}function Wi(e,t,n,r){if(r<=7)return((d,c,l)=>{let p=Gl(c,l);return d?{...Te,weeks:yr(p,7),days:Ms(p,7)}:{...Te,days:p}})(r===7,t,n);let o=Qi(n,t),a=0,s=0,u=0;if(o){let{year:d,month:c,day:l}=ee(e,t),{year:p,month:f,day:m}=ee(e,n),g=Vt(l,m),h=c;if(r===9&&(a=p-d)){let[y,b]=Ln(e,d,c),[v,_]=Ln(e,p,f);h=Ss(e,p,y,b,0),(o*(Vt(2*y+Number(b),2*v+Number(_))||g)>0||o*(Vt(h,f)||g)>0)&&(a-=o,h=Ss(e,d+a,y,b,0))}s=(e?e.he(d+a,h,p,f):hy(d+a,h,p,f))-(o*g>0?o:0),u=Gl(a||s?mu(e,t,a,s,0):t,n)}return{...Te,years:a,months:s,days:u}}function Qi(e,t){return Vt(e.year,t.year)||Vt(e.month,t.month)||Vt(e.day,t.day)}function Gl(e,t){return ot(t)-ot(e)}function cm(e,t,n){return lo(e)?((r,o,a)=>{let{calendar:s,timeZone:u}=r,d=hr(r,o);return[fu(u,s,r,d,a),d.epochNanoseconds,gu(s,u,r)]})(e,t,n):((r,o,a)=>{let{calendar:s}=r,u=qn(ue(r,Pt)),d=Zi(s,u,o);return[dm(s,u,d,a),Re(d),hu(s,r)]})(e,t,n)}function jl(e,t){return t.days+ot($t(e.calendar,e,{...t,...Mi,days:0}))-ot(e)}function pu(e,t){return hm(t)?e.V(t):e.re}function gu(e,t,n){let r=be(n);return{re:n.epochNanoseconds,V:o=>Gn(t,ue($t(e,r,o),r))}}function hu(e,t){return{re:Wt(t),V:n=>Wt($t(e,t,n))}}function lo(e){return"timeZone"in e}function Ii(e,t){return e<=6-(t?1:0)}function yu(e,t,n){let r={};for(let o=t;o>=0;o--){let a=St[o];r[n[o]]=yr(e,a),e=Ms(e,a)}return r}var Jy=2**53;function bu(e,t,n){let r=Math.max(qt(t),qt(n));return vt("unit",r,0,6,1,J),((o,a,s,u)=>_t(mn(((d,c,l,p)=>{let f=Qt(d)+Qt(c)*BigInt(p?-1:1);return Number.isFinite(Number(f/se))||T(sn),{...Te,...un(f,l)}})(a,s,u,o))))(e,t,n,r)}function mm(e,t,n){let r=qt(t),[o,a,s,u,d]=((m,g,h)=>{m=Ri(m,Ht);let y=Uc(m),b=h(m.relativeTo),v=Xs(m),_=_r(m,7),D=Sr(m);return y===void 0&&D===void 0&&T("Required smallestUnit or largestUnit"),D==null&&(D=0),y==null&&(y=Math.max(D,g)),Hc(y,D),v=ru(v,D,1),v>1&&D>5&&y!==D&&T("For calendar units with roundingIncrement > 1, use largestUnit = smallestUnit"),[y,D,v,_,b]})(n,r,e);if(!d&&Math.max(r,o)<=6)return _t(mn(Yl(t,o,a,s,u)));d||T("Missing relativeTo");let c=lo(d);if(!t.sign&&(!c||o<6))return t;let[l,p,f]=cm(d,t,Math.max(o,3));return _t(o<3?Yl(l,o,a,s,u):Li(l,p,o,a,s,u,f,c))}function fm(e){return e.sign===-1?vu(e):e}function vu(e){return _t(st(e))}function st(e){let t={};for(let n of J)t[n]=-1*e[n]||0;return t}function Co(e,t=J){let n=0;for(let r of t){let o=Math.sign(e[r]);o&&(n&&n!==o&&T("Cannot mix duration signs"),n=o)}return n}function mn(e){for(let t of vy)Ky(t,e[t]);return _s(e),e}function _s(e){let t=Qt(e);return pm(Number(t/Rn)),t}function Ky(e,t){return vt(e,t,-4294967295,4294967295,1)}function pm(e){Number.isSafeInteger(e)||T("Out-of-bounds duration")}function Qt(e){return BigInt(e.days)*se+Tr(e)}function Tr(e){return BigInt(e.hours)*ny+BigInt(e.minutes)*ty+gm(e)}function gm(e){return BigInt(e.seconds)*Rn+BigInt(e.milliseconds)*br+BigInt(e.microseconds)*ey+BigInt(e.nanoseconds)}function un(e,t=6){let n=Number(e/se),r=Number(e%se),o=St[t],a=t<=3?Number(e/BigInt(o)):n*(ln/o)+yr(r,o);Number.isFinite(a)||T(sn),t<=3&&Math.abs(a)/(Un/St[t])>=Jy&&T(sn);let s=yu(r,t,J);return s[J[t]]=a,s}function qi(e,t=5){return yu(e,t,J)}function hm(e){return!!Co(e,Lc)}function qt(e,t=9){for(;t>0&&!e[J[t]];t--);return t}function Ao(e,t){return Le(e.epochNanoseconds,t.epochNanoseconds)}function ym(e,t,n,r){let o=e(yt(r).relativeTo),a=Math.max(qt(t),qt(n));if(sc(J,t,n))return 0;if(Ii(a,o&&lo(o)))return Le(Qt(t),Qt(n));if(o||T("Missing relativeTo"),lo(o))return Le(hr(o,t).epochNanoseconds,hr(o,n).epochNanoseconds);let s=jl(o,t),u=jl(o,n);return Le(_s({...t,days:s}),_s({...n,days:u}))}function wu(e,t){return jn(e,t)||Yi(e,t)}function jn(e,t){return Vt(ot(e),ot(t))}function Yi(e,t){return Vt(Ye(e),Ye(t))}function bm(e,t){return!Ao(e,t)}function vm(e,t){return!Ao(e,t)&&e.timeZone.m===t.timeZone.m&&e.calendar===t.calendar}function wm(e,t){return!wu(e,t)&&e.calendar===t.calendar}function Sm(e,t){return!jn(e,t)&&e.calendar===t.calendar}function _m(e,t){return!jn(e,t)&&e.calendar===t.calendar}function Im(e,t){return!jn(e,t)&&e.calendar===t.calendar}function Tm(e,t){return!Yi(e,t)}function Fo(e){return e===0?Kh:e?e.k:void 0}function Oe(e,t,n=t){return Fo(e)?n:t}function Dm(e,t){let n=t||void 0,r=Fo(t),{era:o,eraYear:a,year:s}=e;if(s!==void 0&&(s=ye(s,"year")),a!==void 0&&(a=ye(a,"eraYear")),o!==void 0||a!==void 0){o!==void 0&&a!==void 0||Q("Mismatching era/eraYear"),r||T("Forbidden era/eraYear");let u=cc(o),d=r[u];d===void 0&&T((l=>`Invalid era: ${l}`)(o));let c=n?.$?n.$(a,u,d):Xy(a,d);s!==void 0&&s!==c&&T("Mismatching year/eraYear"),s=c}else s===void 0&&Q(xs(r));return s}function Ti(e,t,n,r,o){let{month:a,monthCode:s}=e;if(s!==void 0){let u=((d,c,l,p,f=fc(c))=>{let m=d?d.q(l):void 0,[g,h]=f,y=ys(g,h,m);if(h){let b=d?d.l:void 0;b===void 0&&T(En),b>0?(y>b&&T(En),m!==y&&(p===1&&T(En),y=ys(g,0,m))):(y!==-b&&T(En),m===void 0&&p===1&&T(En))}return y})(t,s,n,o,r);a!==void 0&&a!==u&&T("Mismatching month/monthCode"),a=u,o=1}else a===void 0&&Q("Missing month/monthCode");return vt("month",a,1,Hs(t,n),o)}function Is(e,t,n,r,o){return hs(e,"day",1,Ws(t,n,r),o)}function Xy(e,t){return(t+e)*(Math.sign(t)||1)||0}function Dr(e,t){return $i(kt(Fe,{...Pt,...e}),t)}var eb=/^([+-])([01]\d|2[0-3])(?:(:?)([0-5]\d)(?:\3([0-5]\d)(?:[.,](\d{1,9}))?)?)?$/;function Su(e){let t=xm(e);return t===void 0&&T(Ps(e)),t}function xm(e,t){let n=eb.exec(e);if(n)return t&&n[5]&&T(Ps(e)),(r=>r&&r!=="+"?-1:1)(n[1])*(parseInt(n[2])*yo+rt(n[4])*ho+rt(n[5])*Un+io(n[6]||""))}var ut={era:Oi,month:oo,monthCode(e,t){return Me(Ks(e),t)},day:oo},_u=fo(Fe,ye),km=fo(J,Do),Iu=Object.assign({},ut,_u),Tu={offset(e){return Su(Me(Ks(e)))},...Iu};function de(e,t,n,r,o=!r){let a={},s=0;for(let u of t){let d=e[u];if(d!==void 0){s=1;let c=n[u];c&&(d=c(d,u)),a[u]=d}else r&&r.includes(u)&&Q(co(u))}return o&&!s&&Q("No valid fields: "+t.join()),a}function A(e){return e===void 0?0:Vc(Mn(e))}function Bn(e,t=0){e=yt(e);let n=Zc(e),r=Cy(e,t);return[Vc(e),r,n]}function Pm(e){return Zc(yt(e))}function dt(e,t,n){let r=Fo(t);e.year!==void 0||e.era!==void 0&&e.eraYear!==void 0||Q(xs(r)),e.monthCode===void 0&&e.month===void 0&&Q("Missing month/monthCode"),n||e.day!==void 0||Q(co("day"));let o=Nm(e);return[Dm(e,t),o]}function Gi(e,t){let n=t===qe,r=Fo(t);e.day===void 0&&Q(co("day")),n||e.month===void 0||e.year!==void 0||e.era!==void 0&&e.eraYear!==void 0||Q(xs(r));let o=Nm(e);return[e.eraYear!==void 0||e.year!==void 0?Dm(e,t):void 0,o]}function Mo(e,t=Pt,n){let r=ue(e,t);return qn(r),Nt(r,n)}function Gt(e,t,n,r,o){let a=Ti(e,t,n,r,o);return ne(Ge(Wn(t,n,a,Is(e,t,n,a,o))),t)}function ji(e,t,n,r,o){return tb(t,n,Ti(e,t,n,r,o))}function zi(e,t,n,r,o){let a=t===qe,s=n,u,d,c;if(s===void 0&&a&&(s=1972),s!==void 0){a||Ge(Wn(t,s,1,1));let l=Ti(e,t,s,r,o);u=Is(e,t,s,l,o),[d,c]=Ln(t,s,l)}else{e.monthCode===void 0&&Q("Missing month/monthCode"),[d,c]=r;let l=t?t.te:1972;if(l!==void 0)u=Is(e,t,l,Ti(e,t,l,r,o),o);else{let p=o===0&&t?t.fe?.(d,c,e.day):void 0;u=p!==void 0?p:e.day}}return nb(t,d,c,u,e.day,o)}function tb(e,t,n){return ne(so(Wn(e,t,n,1)),e)}function nb(e,t,n,r,o,a){let s=n;s&&((e&&e.R?.[t])??1/0)<o&&(a===1&&T(En),s=0,r=Ns(o,1,(e&&e.O)??1/0));let u=e?e.u(t,!!s,r):ws(t,!!s);for(;!u&&a===0&&r>1;)r--,u=e?e.u(t,!!s,r):ws(t,!!s);u||T("Cannot guess year");let{year:d,month:c}=u;return ne(Ge(Wn(e,d,c,r)),e)}function Nm(e){if(e.monthCode!==void 0)return fc(e.monthCode)}var Ct=Intl.DateTimeFormat;function rb(e,t){t<-864e13&&T(sn);let n=e.formatToParts(t),r={};for(let o of n)r[o.type]=o.value;return r}var ob={El_Aaiun:16,Tucuman:12,Tirane:11,Riga:10,Simferopol:9,Vienna:9,Tunis:8,Boa_Vista:6,Fortaleza:6,Maceio:6,Noronha:6,Recife:6,Gaza:6,Hebron:6,DeNoronha:6},vi=-4e9;function $m(e,t=4){let n=eu(e),r=_r(e,4),o=Sr(e);return[r,...xu(fr(Ht,o,0,t),n)]}function Du(e){return nu(yt(e))}function Cm(e,t){return $m(yt(e),t)}function xu(e,t){return e!=null?[St[e],e<4?9-3*e:-1]:[t===void 0?1:10**(9-t),t]}function ku(e,t,n){let[r,o,a,s]=(d=>{let c=eu(d=yt(d)),l=_r(d,4),p=Sr(d);return[d.timeZone,l,...xu(fr(Ht,p,0,4),c)]})(n),u=r!==void 0;return((d,c,l,p,f,m)=>{l=Ui(l,BigInt(f),p);let g=c.B(l);return Mu(Io(l+BigInt(g)),m)+(d?Oo(_i(g)):"Z")})(u,Ue(u?e(r):"UTC"),t.epochNanoseconds,o,a,s)}function Pu(e,t){let n=(r=>{r=yt(r);let o=nu(r),a=eu(r),s=Fy(r),u=_r(r,4),d=Sr(r);return[o,Ay(r),s,u,...xu(fr(Ht,d,0,4),a)]})(t);return((r,o,a,s,u,d,c,l,p,f)=>{s=Ui(s,BigInt(p),l);let m=a.B(s);return Mu(Io(s+BigInt(m)),f)+Oo(_i(m),c)+sb(o,d)+Ou(r,u)})(e.calendar,e.timeZone.id,e.timeZone,e.epochNanoseconds,...n)}function Nu(e,t){let n=(r=>(r=yt(r),[nu(r),...$m(r)]))(t);return((r,o,a,s,u,d)=>Mu(Jc(o,u,s),d)+Ou(r,a))(e.calendar,e,...n)}function $u(e,t){return n=e.calendar,r=e,o=Du(t),Di(r)+Ou(n,o);var n,r,o}function Cu(e,t){return Am(e.calendar,Fm,e,Du(t))}function Au(e,t){return Am(e.calendar,ab,e,Du(t))}function Am(e,t,n,r){let o=r>1||r===0&&e!==qe;return r===1?e===qe?t(n):Di(n):o?Di(n)+Om(wt(e),r===2):t(n)}function Fu(e,t){return((n,r,o,a)=>Mm(du(n,o,r)[0],a))(e,...Cm(t))}function Ji(e,t){let[n,r,o]=Cm(t,3);return r>1&&((e={...e,...Ly(e,r,n)}).sign=Co(e),mn(e)),ib(e,o)}function ib(e,t){let{sign:n}=e,r=n===-1?st(e):e,{hours:o,minutes:a}=r,s=gm(r),u=Number(s/Rn),d=Number(s%Rn);pm(u);let c=Eu(d,t),l=t>=0||!n||c;return(n<0?"-":"")+"P"+zl({Y:On(r.years),M:On(r.months),W:On(r.weeks),D:On(r.days)})+(o||a||u||l?"T"+zl({H:On(o),M:On(a),S:On(u,l)+c}):"")}function zl(e){let t=[];for(let n in e){let r=e[n];r&&t.push(r,n)}return t.join("")}function On(e,t){if(!e&&!t)return"";let n=Object.create(null);return n.useGrouping=0,e.toLocaleString("fullwide",n)}function Mu(e,t){return Di(e)+"T"+Mm(e,t)}function Di(e){return Fm(e)+"-"+bt(e.day)}function Fm(e){let{year:t}=e;return(t<0||t>9999?Em(t)+Si(6,Math.abs(t)):Si(4,t))+"-"+bt(e.month)}function ab(e){return bt(e.month)+"-"+bt(e.day)}function Mm(e,t){let n=[bt(e.hour),bt(e.minute)];return t!==-1&&n.push(bt(e.second)+((r,o,a,s)=>Eu(r*go+o*po+a,s))(e.millisecond,e.microsecond,e.nanosecond,t)),n.join(":")}function Oo(e,t=0){if(t===1)return"";let[n,r]=Zt(Math.abs(e),yo),[o,a]=Zt(r,ho),[s,u]=Zt(a,Un);return Em(e)+bt(n)+":"+bt(o)+(s||u?":"+bt(s)+Eu(u):"")}function sb(e,t){return t!==1?"["+(t===2?"!":"")+e+"]":""}function Ou(e,t){return t>1||t===0&&e!==qe?Om(wt(e),t===2):""}function Om(e,t){return"["+(t?"!":"")+"u-ca="+e+"]"}var ub=/0+$/;function Eu(e,t){let n=Si(9,e);return n=t===void 0?n.replace(ub,""):n.slice(0,t),n?"."+n:""}function Em(e){return e<0?"-":"+"}var db=/^(AC|AE|AG|AR|AS|BE|BS|CA|CN|CS|CT|EA|EC|IE|IS|JS|MI|NE|NS|PL|PN|PR|PS|SS|VS)T$/,lb=/[^\w\/:+-]+/;function Rm(e){return Ki(Me(e))}function Ki(e){return Lm(e).id}var Lm=mr(e=>{let t=e.toUpperCase(),n=(o=>{let a=xm(o,1);if(a!==void 0)return{id:Oo(a),X:a,m:a}})(t);if(n)return{kind:"fixed",...n};let r=t==="UTC"?"UTC":(o=>(lb.test(o)&&T(ks(o)),db.test(o)&&T("Forbidden ICU TimeZone"),o.toLowerCase().split("/").map((a,s)=>(a.length<=3||/\d/.test(a))&&!/etc|yap/.test(a)?a.toUpperCase():a.replace(/baja|dumont|[a-z]+/g,(u,d)=>u.length<=2&&!s||u==="in"||u==="chat"?u.toUpperCase():u.length>2||!d?Wl(u).replace(/island|noronha|murdo|rivadavia|urville/,Wl):u)).join("/")))(e);return cb(r)}),cb=mr(e=>{if(e==="UTC")return{kind:"utc",id:e,m:e};let t=(n=>new Ct("en-u-hc-h23",{calendar:"iso8601",timeZone:n,era:"short",year:"numeric",month:"numeric",day:"numeric",hour:"numeric",minute:"numeric",second:"numeric"}))(e);return{kind:"named",id:e,format:t,m:t.resolvedOptions().timeZone}});function Ue(e){let t=Lm(e);return mb(t.id,t)}var mb=mr((e,t)=>t.kind==="named"?new Ds(e,t.m,t.format):new Ts(e,t.m,t.kind==="fixed"?t.X:0)),Ts=class{constructor(t,n,r){this.id=t,this.m=n,this.X=r}B(){return this.X}N(t){return[au(t,this.X)]}C(){}},Ds=class{constructor(t,n,r){this.id=t,this.m=n,this.oe=((o,a)=>{let s=mr(o),u=mr(fb),d=86400*a;function c(f){let[m,g]=Jl(f,d),h=wi(m),y=wi(g),b=s(h),v=s(y);return b===v?b:p(u(h,y),b,v,f)}function l(f,m,g,h=f){let[y,b]=Jl(f,d),v=d*m,_=()=>m<0?b>g:y<g;for(;_();){let D=wi(y),te=wi(b),we=s(D),et=s(te);if(we!==et){let K=u(D,te);p(K,we,et);let X=K[0];if((Vt(X,h)||1)===m)return X}y+=v,b+=v}}function p(f,m,g,h){let y,b;for(;(h===void 0||(y=h<f[0]?m:h>=f[1]?g:void 0)===void 0)&&(b=f[1]-f[0]);){let v=f[0]+Math.floor(b/2);o(v)===g?f[1]=v:f[0]=v+1}return y}return{Ae(f){let m=c(f-86400),g=c(f+86400),h=f-m,y=f-g;if(m===g)return[h];let b=c(h);return b===c(y)?[f-b]:m>g?[h,y]:[]},ze:c,C(f,m){if(!(m>0&&f>=864e10))return m<0?f<=vi?void 0:f>4e9?l(f,-1,f-94867200)??l(4e9,-1,vi):l(f,-1,vi):l(Math.max(f,vi)-1,1,Math.max(f,Math.floor(Date.now()/1e3))+94867200,f)}}})((o=>a=>{let s=rb(o,1e3*a);return 86400*ao((u=>{let d=u.relatedYear;if(d!==void 0)return parseInt(d);let c=parseInt(u.year);return u.era!==void 0&&cc(u.era)==="bce"?1-c:c})(s),parseInt(s.month),parseInt(s.day))+3600*parseInt(s.hour)+60*parseInt(s.minute)+parseInt(s.second)-a})(r),(o=>{let a=o.split("/").pop();return ob[a]||19})(t))}B(t){return this.oe.ze((n=>Ql(n)[0])(t))*Un}N(t){let n=86400*ot(t)+Vs(t),r=Tc(t);return this.oe.Ae(n).map(o=>It(BigInt(o)*Rn+BigInt(r)))}C(t,n){let[r,o]=Ql(t),a=this.oe.C(r+(n>0||o?1:0),n);if(a!==void 0)return BigInt(a)*Rn}};function fb(e,t){return[e,t]}function Jl(e,t){let n=Math.floor(e/t)*t;return[n,n+t]}function wi(e){return Ns(e,-1e10,864e10)}function Bm(e,t,n){let r=de(n,Oe(t,_c,Ic),Tu,[],0),o=r.timeZone!==void 0,[a,s]=dt(r,t),u=Gt(r,t,a,s,0);if(o){let d=Dr(r),c=Ue(e(r.timeZone));return{epochNanoseconds:Po(c,ue(u,d),r.offset),timeZone:c,calendar:t}}return u}function Um(e,t,n,r){let o=de(n,Oe(t,_c,Ic),Tu,Ls,0),a=e(o.timeZone),[s,u]=dt(o,t),[d,c,l]=Bn(r),p=Gt(o,t,s,u,d),f=Dr(o,d),m=Ue(a);return at(Po(m,ue(p,f),o.offset,c,l),m,t)}function Vm(e,t,n){let r=de(t,Oe(e,wc,Sc),Iu,[],0),[o,a]=dt(r,e),s=A(n);return Mo(Gt(r,e,o,a,s),Dr(r,s),e)}function Zm(e,t,n,r=[]){let o=de(t,Oe(e,Zn,Hn),ut,r),[a,s]=dt(o,e);return Gt(o,e,a,s,A(n))}function Hm(e,t,n,r){let o=de(t,Oe(e,vo,yc),ut,r),[a,s]=dt(o,e,1);return ji(o,e,a,s,A(n))}function Wm(e,t,n,r){let o=de(n,Oe(e,Zn,Hn),ut,Vn,0);t&&o.month!==void 0&&o.monthCode===void 0&&o.year===void 0&&(o.year=1972);let[a,s]=Gi(o,e);return zi(o,e,a,s,A(r))}function Qm(e,t){return Dr(de(e,vs,_u,[],1),A(t))}function qm(e){let t=de(e,Rc,km);return _t(mn({...Te,...t}))}function Yt(e){T(Ps(e))}function Ym(e){let t=fn(e=Me(Ks(e))),n;return t||Yt(e),t.I?n=0:t.offset?n=Su(t.offset):Yt(e),it(au(t,n))}function Gm(e,t){let n=fn(Me(e));return n&&n.timeZoneId?of(n,t,void 0):Ru(Eo(e),t)}function jm(e,t,n){let r=fn(Me(e));return r&&r.timeZoneId||Yt(e),of(r,t,n)}function zm(e,t){let n=Eo(e);return qn(n),{...ue(n,n),calendar:t(n.calendarId)}}function Jm(e,t){return Ru(Eo(e),t)}function Km(e,t){let n=Lu(Me(e))||Eo(e),r=t(n.calendarId);return ne(so(uo(r,so(n))),r)}function Xm(e,t){let n=Bu(Me(e))||Eo(e);if(n.calendarId==="iso8601")return ne({...n,year:1972},t("iso8601"));let{calendar:r}=Ru(n,t),{year:o,month:a,day:s}=ee(r,n),[u,d]=Ln(r,o,a),c=r?r.u(u,d,s):ws(u,d);return c||T("Cannot guess year"),ne(Ge(Wn(r,c.year,c.month,s)),r)}function ef(e){let t=fn(e=Me(e))||sf(e);return(!t||!t.se||t.I||Lu(e)||Bu(e))&&Yt(e),Yn(t)}function tf(e){let t=vb.exec(Me(e));t&&!wb.test(e)||Yt(e);let n=yu(3600*io(t[7]||"")+60*io(t[9]||"")+io(t[11]||""),4,J),r={...n,years:rt(t[2]),months:rt(t[3]),weeks:rt(t[4]),days:rt(t[5]),hours:rt(t[6]),minutes:rt(t[8])+n.minutes,seconds:rt(t[10])+n.seconds};return _t(mn(t[1]==="-"?st(r):r))}function nf(e){let t=fn(e)||Lu(e)||Bu(e)||sf(e);return t?t.calendarId:e}function rf(e){let t=fn(e);return t&&(t.timeZoneId||t.I&&"UTC"||t.offset)||e}function Eo(e){let t=fn(Me(e));return t&&!t.I||Yt(e),t}function of(e,t,n){let r=Ue(Ki(e.timeZoneId)),o;if(e.se){let s=e.offset?Su(e.offset):void 0,[,u,d]=Bn(n);o=Po(r,e,s,u,d,!(r.X||e.offset===void 0||(a=e.offset,a.length>6)),e.I)}else Bn(n),o=gr(r,e);var a;return It(o),at(o,r,t(e.calendarId))}function Ru(e,t){return ne(Ge(e),t(e.calendarId))}function Kl(e,t=""){return`([01]\\d|2[0-3])(?:(:?)([0-5]\\d)(?:\\${e}([0-5]\\d${t})(?:[.,](\\d{1,9}))?)?)?`}var pb="((?!-0{6})[+-]\\d{6}|\\d{4})(-?)(0[1-9]|1[0-2])\\2(0[1-9]|[12]\\d|3[01])(?:[Tt ]"+Kl(6,"|60")+"(?:([Zz])|(([+-])"+Kl(14)+"))?)?",gb=As("((?!-0{6})[+-]\\d{6}|\\d{4})-?(0[1-9]|1[0-2])(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),hb=As("(?:--)?(0[1-9]|1[0-2])-?(0[1-9]|[12]\\d|3[01])(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),yb=As(pb+"(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),bb=/\[(!?)([^=]+)=([^\]]+)/g,vb=/^([+-])?P(\d+Y)?(\d+M)?(\d+W)?(\d+D)?(?:T(?:(\d+)(?:[.,](\d{1,9}))?H)?(?:(\d+)(?:[.,](\d{1,9}))?M)?(?:(\d+)(?:[.,](\d{1,9}))?S)?)?$/i,wb=/[PT]$|[.,]\d+[HMS]./i;function fn(e){let t=yb.exec(e);if(!t)return;let n=(r=>({year:parseInt(r[1]),month:parseInt(r[3]),day:parseInt(r[4]),...Zs(io(r[9]||""))[0],hour:rt(r[5]),minute:rt(r[7]),second:Math.min(rt(r[8]),59),...Uu(r[18],r[19]),se:!!r[5],I:!!r[10],offset:r[11]}))(t);return wr(n)}function Lu(e){let t=gb.exec(e);return t?af((n=>({year:parseInt(n[1]),month:parseInt(n[2]),day:1,...Uu(n[3],n[4])}))(t)):void 0}function Bu(e){let t=hb.exec(e);if(t){let r=(o=>({year:1972,month:parseInt(o[1]),day:parseInt(o[2]),...Uu(o[3],o[4])}))(t);if(sc(Rs,n=r,Fc(n)))return af(r)}var n}function af(e){return e.calendarId!=="iso8601"&&Yt(e.calendarId),e}function sf(e){let t=fn(e.replace(/^t?/i,"0000-01-01T"));return t&&!t.I?t:void 0}function Uu(e,t){let n,r=[];return t.replace(bb,(o,a,s,u)=>(s==="u-ca"?(r.push(u.toLowerCase()),n||(n=a)):a&&Yt(o),"")),r.length>1&&n&&Yt(t),{timeZoneId:e,calendarId:r[0]||"iso8601"}}function xr(e,t,n){let r=Object.assign(Object.create(null),t);return gs(r,n,hc),Fo(e)&&(gs(r,n,ry),e&&e.je&&gs(r,n,oy,vr)),r}function gs(e,t,n,r){let o=0,a=[];for(let s of n)t[s]!==void 0?o=1:a.push(s);if(Object.assign(e,t),o)for(let s of r||a)delete e[s]}function uf(e,t,n){let r=Oe(e,ay,sy),o=be(t),{year:a,month:s,day:u}=ee(e,o),d={year:a,monthCode:Ro(e,a,s),day:u,hour:o.hour,minute:o.minute,second:o.second,millisecond:o.millisecond,microsecond:o.microsecond,nanosecond:o.nanosecond,offset:o.offsetNanoseconds},c=de(n,r,Tu),l=xr(e,d,c);return[{...d,...c},l]}function df(e,t,n){let r=Oe(e,wc,Sc),{year:o,month:a,day:s}=ee(e,t),u={year:o,monthCode:Ro(e,o,a),day:s,hour:t.hour,minute:t.minute,second:t.second,millisecond:t.millisecond,microsecond:t.microsecond,nanosecond:t.nanosecond},d=de(n,r,Iu),c=xr(e,u,d);return[{...u,...d},c]}function lf(e,t,n){let r=Oe(e,Zn,Hn),{year:o,month:a,day:s}=ee(e,t);return xr(e,{year:o,monthCode:Ro(e,o,a),day:s},de(n,r,ut))}function cf(e,t,n){let r=Oe(e,vo,yc),{year:o,month:a}=ee(e,t);return xr(e,{year:o,monthCode:Ro(e,o,a)},de(n,r,ut))}function mf(e,t,n){let r=Oe(e,Zn,Hn),{year:o,month:a,day:s}=ee(e,t);return xr(e,{monthCode:Ro(e,o,a),day:s},de(n,r,ut))}function ff(e,t,n,r,o,a,s,u){let{calendar:d,timeZone:c}=e;return at(Po(c,ue(Gt(n,d,r,o,a),$i(t,a)),t.offset,s,u),c,d)}function pf(e,t,n,r,o,a){return Mo(Gt(t,n,r,o,a),$i(e,a),n)}function gf(e,t){return{...kt(vs,e),...de(t,vs,_u)}}function hf(e,t){return _t((n=e,r=t,mn({...n,...de(r,Rc,km)})));var n,r}function Ro(e,t,n){let[r,o]=Ln(e,t,n);return pc(r,o)}function yf(e,t,n){let[r,o]=((p,f)=>{let m=f((p=Ri(p,"unit")).relativeTo),g=$y(p);return g=Bc("unit",g),[g,m]})(n,e),a=qt(t),s=Math.max(r,a),u=o&&lo(o);if(!o&&Ii(s,u))return Xl(t,r);if(o||T("Missing relativeTo"),!t.sign&&(!u||r<6))return 0;let[d,c,l]=cm(o,t,Math.max(r,3));return Ii(r,u)?Xl(d,r):((p,f,m,g)=>{let h=J[m],y=zs(m,p);return Ey(p[h],Co(p)||1,f,b=>(y[h]=b,pu(g,y)))})(d,c,r,l)}function Xl(e,t){return gc(Qt(e),BigInt(St[t]))}function bf(e,t,n){return at(e.epochNanoseconds,t,n)}function vf(e){return it(e.epochNanoseconds)}function Vu(e){return Nt(be(e),e.calendar)}function Zu(e){return ne(be(e),e.calendar)}function Hu(e){return Yn(be(e))}function wf(e,t,n){return at(It(Gn(t,e,n)),t,e.calendar)}function Sf(e,t,n){let r;return r=n?Gn(t,ue(e,n)):gr(t,ue(e,Pt)),at(r,t,e.calendar)}function _f(e,t,n){return xf(e,kt(Oe(e,wo,bc),t),de(Mn(n),Vn,ut,[]))}function If(e,t,n){let r=Oe(e,Pi,iy);return xf(e,kt(vc,t),de(Mn(n),r,ut,[]))}function Tf(e,t){let n=de(t,vc,ut),[r,o]=Gi(n,e);return zi(n,e,r,o,0)}function Df(e,t){let n=de(t,Oe(e,wo,bc),ut),[r,o]=dt(n,e,1);return ji(n,e,r,o,0)}function xf(e,t,n){let r=Oe(e,uy,dy),o=xr(e,t,n);o=de(o,r,ut,[]);let[a,s]=dt(o,e);return Gt(o,e,a,s,0)}function kf(e){return it(It(BigInt(Do(e))*br))}function Pf(e){return it(It(Ei(e)))}function kr(e){return e.timeZone="UTC",["full","long"].includes(e.timeStyle)&&(e.timeStyle="medium"),e}function Nf(e,t){return e.timeZone!==void 0&&Q("Cannot specify TimeZone"),e.timeZone=t,e}function Pr(e,t,n){(n||t.calendar!==qe)&&em(wt(t.calendar),e.resolvedOptions().calendar)}function zn(e,t,n,r,o){let a=new Set(e),s=new Set(t),u=new Set(n);return(d,c)=>{let l,p,f={},m={},g={},h=0,y=0;for(let X of Object.keys(d)){let ge=d[X];ge===void 0||u.has(X)||(a.has(X)?X==="dateStyle"?l=ge:X==="timeStyle"?p=ge:f[X]=ge:X==="era"?m[X]=ge:s.has(X)?X==="dateStyle"||X==="timeStyle"?y=1:h=1:g[X]=ge)}let b=l!==void 0,v=p!==void 0,_=b||v,D=Object.keys(f).length>0,te=h||y,we=D||b||v,et=Object.keys(m).length>0;(!c&&te||c&&te&&!we||_&&(D||et||h))&&Q("Invalid formatting options");let K={};return _||we||Object.assign(K,r),Object.assign(K,f,m,g),b&&(o?Object.assign(K,o[l]):K.dateStyle=l),v&&(K.timeStyle=p),K}}var $f={year:"numeric",month:"numeric",day:"numeric"},Cf={hour:"numeric",minute:"numeric",second:"numeric"},Wu=Object.assign({},$f,Cf),Qu=["weekday","year","month","day","dateStyle"],Lo=["dayPeriod","hour","minute","second","fractionalSecondDigits","timeStyle"],qu=Qu.concat(Lo),Sb=["weekday","day"].concat(Lo),_b=["weekday","year"].concat(Lo),Af=zn(qu,[],[],Wu),Ff=zn(qu,[],[],{...Wu,timeZoneName:"short"}),Mf=zn(qu,[],["timeZoneName"],Wu),Of=zn(Qu,Lo,["timeZoneName"],$f),Ef=zn(Lo,Qu,["timeZoneName","era"],Cf),Rf=zn(["year","month","dateStyle"],Sb,["timeZoneName"],{year:"numeric",month:"numeric"},{full:{year:"numeric",month:"long"},long:{year:"numeric",month:"long"},medium:{year:"numeric",month:"short"},short:{year:"2-digit",month:"numeric"}}),Lf=zn(["month","day","dateStyle"],_b,["timeZoneName","era"],{month:"numeric",day:"numeric"},{full:{month:"long",day:"numeric"},long:{month:"long",day:"numeric"},medium:{month:"short",day:"numeric"},short:{month:"numeric",day:"numeric"}});function Bf(e,t){let{timeZone:n}=e,r=ue(be(e),t||Pt);return at(t?Gn(n,r):gr(n,r),n,e.calendar)}function Uf(e){let t=Ri(e,"direction"),n=My(t,0);return n||T(cr("direction",n)),n}function Xi(e){let t=ea(),n=e.B(t);return Io(t+BigInt(n))}function ea(){return BigInt(Date.now())*br}function Nr(){return new Ct().resolvedOptions().timeZone||"UTC"}var Yu="PlainYearMonth",Gu="PlainMonthDay",ju="PlainDate",zu="PlainDateTime",Ju="PlainTime",Ku="ZonedDateTime",Xu="Instant",ed="Duration";function jt(e,t,n,...r){return Object.defineProperties(t,ac(e)),Object.defineProperties(t.prototype,mo("Temporal."+e)),Object.defineProperties(t.prototype,dn(o=>({get(){return o(n(this))},configurable:1}),Object.assign({},...r))),t}var zt=Cs.name!=="noop"||globalThis.process?Cs:e=>{Object.defineProperty(e,"_str_",{value:e.toJSON()})};function Jt(){Q(rc)}function Kt(){Q(nc)}var Vf={era(e){return To(e.calendar,e).era},eraYear(e){return To(e.calendar,e).eraYear},year(e){return ee(e.calendar,e).year},month(e){return ee(e.calendar,e).month},monthCode(e){return Fi(e.calendar,e)}},ta={era(e){return To(e.calendar,e).era},eraYear(e){return To(e.calendar,e).eraYear},year(e){return ee(e.calendar,e).year},month(e){return ee(e.calendar,e).month},monthCode(e){return Fi(e.calendar,e)},day(e){return ee(e.calendar,e).day}},Zf={monthCode(e){return Fi(e.calendar,e)},day(e){return ee(e.calendar,e).day}},Hf={daysInMonth(e){return Ys(e.calendar,e)},daysInYear(e){return Gs(e.calendar,e)},monthsInYear(e){return qs(e.calendar,e)},inLeapYear(e){return Qs(e.calendar,e)}},na={dayOfWeek(e){return Ai(e)},dayOfYear(e){return Mc(e.calendar,e)},weekOfYear(e){return Oc(e.calendar,e)},yearOfWeek(e){return Ec(e.calendar,e)},daysInWeek(){return 7},daysInMonth(e){return Ys(e.calendar,e)},daysInYear(e){return Gs(e.calendar,e)},monthsInYear(e){return qs(e.calendar,e)},inLeapYear(e){return Qs(e.calendar,e)}};function td(e,t,n,r){let[o,a,s,u]=Qn(e,r,3,5);return $r(e,$o(t.epochNanoseconds,n.epochNanoseconds,o,a,s,u))}function nd(e,t,n,r){let o=No(t.calendar,n.calendar),[a,s,u,d]=Qn(e,r,5);return $r(e,rm(o,t,n,a,s,u,d))}function rd(e,t,n,r){let o=No(t.calendar,n.calendar),[a,s,u,d]=Qn(e,r,6);return $r(e,om(o,t,n,a,s,u,d))}function od(e,t,n,r){let o=No(t.calendar,n.calendar),[a,s,u,d]=Qn(e,r,6,9,6);return $r(e,am(o,t,n,a,s,u,d))}function id(e,t,n,r){let o=No(t.calendar,n.calendar),[a,s,u,d]=Qn(e,r,9,9,8);return $r(e,im(o,t,n,a,s,u,d))}function ad(e,t,n,r){let[o,a,s,u]=Qn(e,r,5,5);return $r(e,sm(t,n,o,a,s,u))}function $r(e,t){return _t(e?st(t):t)}function Wf(e,t,n){let{calendar:r}=e,o=lf(r,e,t),[a,s]=dt(o,r),u=A(n);return Gt(o,r,a,s,u)}function Qf(e,t,n){let{calendar:r}=e,[o,a]=df(r,e,t),[s,u]=dt(a,r),d=A(n);return pf(o,a,r,s,u,d)}function qf(e,t,n){let{calendar:r}=e,o=cf(r,e,t),[a,s]=dt(o,r,1),u=A(n);return ji(o,r,a,s,u)}function Yf(e,t,n){let{calendar:r}=e,o=mf(r,e,t),[a,s]=Gi(o,r),u=A(n);return zi(o,r,a,s,u)}function Gf(e,t,n){let r=gf(e,t),o=A(n);return Dr(r,o)}function jf(e,t,n){let{calendar:r}=e,[o,a]=uf(r,e,t),[s,u]=dt(a,r),[d,c,l]=Bn(n,2);return ff(e,o,a,s,u,d,c,l)}function yn(e){let t=Me(e).toLowerCase();return t===Os?qe:t===lc?mc:void T(ic(e,"temporal-polyfill/full"))}function Uo(e=Os){return yn(e)}var Jf=new WeakMap,Kf=jt(Ku,class{constructor(e,t,n=void 0){let r=It(Ei(e)),o=Ue(Rm(t)),a=Uo(n);Xf(this,at(r,o,a))}static from(e,t=void 0){return Ve(Cr(e,t))}static compare(e,t){return Ao(Cr(e),Cr(t))}get calendarId(){return wt(Z(this).calendar)}get timeZoneId(){return Z(this).timeZone.id}get epochMilliseconds(){return So(Z(this).epochNanoseconds)}get epochNanoseconds(){return Z(this).epochNanoseconds}get offset(){return Oo(be(Z(this)).offsetNanoseconds)}get offsetNanoseconds(){return be(Z(this)).offsetNanoseconds}get hoursInDay(){return Gc(Z(this))}with(e,t=void 0){return Ve(jf(Z(this),Er(e),t))}withCalendar(e){return Ve({...Z(this),calendar:ia(e)})}withTimeZone(e){return Ve({...Z(this),timeZone:Ue(mt(e))})}withPlainTime(e=void 0){return Ve(Bf(Z(this),cd(e)))}add(e,t=void 0){let n=Z(this);return Ve(hr(n,xe(e),A(t)))}subtract(e,t=void 0){let n=Z(this);return Ve(hr(n,st(xe(e)),A(t)))}until(e,t=void 0){let n=Z(this),r=Cr(e);return me(nd(0,n,r,t))}since(e,t=void 0){let n=Z(this),r=Cr(e);return me(nd(1,n,r,t))}round(e){let t=Z(this),[n,r,o]=xo(e);return Ve(Yc(t,n,r,o))}startOfDay(){return Ve(jc(Z(this)))}equals(e){return vm(Z(this),Cr(e))}toInstant(){return Xt(vf(Z(this)))}toPlainDateTime(){return At(Vu(Z(this)))}toPlainDate(){return Ft(Zu(Z(this)))}toPlainTime(){return hn(Hu(Z(this)))}toLocaleString(e=void 0,t={}){let n=Z(this),r=new Ct(e,Nf(Ff(t),nm(n)));return Pr(r,n),r.format(So(n.epochNanoseconds))}toString(e=void 0){return Pu(Z(this),e)}toJSON(){return Pu(Z(this))}getTimeZoneTransition(e){let t=Z(this),n=t.timeZone.C(t.epochNanoseconds,Uf(e));return n!==void 0?Ve({...t,epochNanoseconds:n}):null}valueOf(){return Kt()}},Ib,ta,na,bo);function Ve(e){return Xf(Object.create(Kf.prototype),e)}function Z(e){return Mt(e)||Jt()}function Ib(e){let t=Z(e);return{...be(t),calendar:t.calendar}}function Mt(e){return Jf.get(e)}function Cr(e,t){if(Be(e)){let n=Mt(e);if(n)return Bn(t),n;let r=Vo(e);return Um(mt,r,e,t)}return jm(e,yn,t)}function Xf(e,t){return Jf.set(e,t),zt(e),e}function mt(e){if(Be(e)){let t=Mt(e);return t||Q(ks(e)),t.timeZone.id}return(t=>Ki(rf(Me(t))))(e)}var ep=new WeakMap,tp=jt(Xu,class{constructor(e){let t=It(Ei(e));rp(this,it(t))}static from(e){return Xt(Ar(e))}static fromEpochMilliseconds(e){return Xt(kf(e))}static fromEpochNanoseconds(e){return Xt(Pf(e))}static compare(e,t){return Ao(Ar(e),Ar(t))}get epochMilliseconds(){return So(lt(this).epochNanoseconds)}get epochNanoseconds(){return lt(this).epochNanoseconds}add(e){let t=lt(this);return Xt(it(cu(t.epochNanoseconds,xe(e))))}subtract(e){let t=lt(this);return Xt(it(cu(t.epochNanoseconds,st(xe(e)))))}until(e,t=void 0){return me(td(0,lt(this),Ar(e),t))}since(e,t=void 0){return me(td(1,lt(this),Ar(e),t))}round(e){let t=lt(this),[n,r,o]=xo(e,5,1);return Xt(it(Ui(t.epochNanoseconds,ko(n,r),o)))}equals(e){return bm(lt(this),Ar(e))}toZonedDateTimeISO(e){return Ve(bf(lt(this),Ue(mt(e))))}toLocaleString(e=void 0,t={}){let n=lt(this);return new Ct(e,Af(t)).format(So(n.epochNanoseconds))}toString(e=void 0){return ku(mt,lt(this),e)}toJSON(){return ku(mt,lt(this))}valueOf(){return Kt()}});function Xt(e){return rp(Object.create(tp.prototype),e)}function lt(e){return dd(e)||Jt()}function dd(e){return ep.get(e)}function Ar(e){if(Be(e)){let t=dd(e);if(t)return t;let n=Mt(e);if(n)return it(n.epochNanoseconds)}return Ym(e)}var{toTemporalInstant:np}={toTemporalInstant(){let e=Date.prototype.valueOf.call(this);return Xt(it(BigInt(Js(e))*br))}};function rp(e,t){return ep.set(e,t),zt(e),e}var op=new WeakMap,ip=jt(Gu,class{constructor(e,t,n=void 0,r){let o=ye(e),a=ye(t),s=Uo(n),u=ye(r??Pc),d=Ge(wr({year:u,month:o,day:a}));ap(this,ne(d,s))}static from(e,t=void 0){return ud(zf(e,t))}get calendarId(){return wt(pn(this).calendar)}with(e,t=void 0){return ud(Yf(pn(this),Er(e),t))}equals(e){return Im(pn(this),zf(e))}toPlainDate(e){let t=pn(this);return Ft(If(t.calendar,this,e))}toLocaleString(e=void 0,t={}){let n=pn(this),r=new Ct(e,kr(Lf(t)));return Pr(r,n,1),r.format(_o(n))}toString(e=void 0){return Au(pn(this),e)}toJSON(){return Au(pn(this))}valueOf(){return Kt()}},pn,Zf);function ud(e){return ap(Object.create(ip.prototype),e)}function pn(e){return ra(e)||Jt()}function ra(e){return op.get(e)}function zf(e,t){if(Be(e)){let r=ra(e);if(r)return A(t),r;let o=vp(e);return Wm(o===void 0?qe:o,o===void 0,e,t)}let n=Xm(e,yn);return A(t),n}function ap(e,t){return op.set(e,t),zt(e),e}var sp=new WeakMap,up=jt(Yu,class{constructor(e,t,n=void 0,r){let o=ye(e),a=ye(t),s=Uo(n),u=ye(r??1),d=so(wr({year:o,month:a,day:u}));dp(this,ne(d,s))}static from(e,t=void 0){return Bo(Fr(e,t))}static compare(e,t){return jn(Fr(e),Fr(t))}get calendarId(){return wt(ct(this).calendar)}with(e,t=void 0){return Bo(qf(ct(this),Er(e),t))}add(e,t=void 0){let n=ct(this);return Bo(ne(lu(n.calendar,n,xe(e),A(t)),n.calendar))}subtract(e,t=void 0){let n=ct(this);return Bo(ne(lu(n.calendar,n,st(xe(e)),A(t)),n.calendar))}until(e,t=void 0){let n=ct(this),r=Fr(e);return me(id(0,n,r,t))}since(e,t=void 0){let n=ct(this),r=Fr(e);return me(id(1,n,r,t))}equals(e){return _m(ct(this),Fr(e))}toPlainDate(e){let t=ct(this);return Ft(_f(t.calendar,this,e))}toLocaleString(e=void 0,t={}){let n=ct(this),r=new Ct(e,kr(Rf(t)));return Pr(r,n,1),r.format(_o(n))}toString(e=void 0){return Cu(ct(this),e)}toJSON(){return Cu(ct(this))}valueOf(){return Kt()}},ct,Vf,Hf);function Bo(e){return dp(Object.create(up.prototype),e)}function ct(e){return oa(e)||Jt()}function oa(e){return sp.get(e)}function Fr(e,t){if(Be(e)){let r=oa(e);if(r)return A(t),r;let o=Vo(e);return Hm(o,e,t)}let n=Km(e,yn);return A(t),n}function dp(e,t){return sp.set(e,t),zt(e),e}function Tb(e){if(!Be(e))return;let t=dd(e);return t?[Xu,t]:(t=Mt(e),t?[Ku,t]:(t=Jn(e),t?[zu,t]:(t=Rr(e),t?[ju,t]:(t=ld(e),t?[Ju,t]:(t=oa(e),t?[Yu,t]:(t=ra(e),t?[Gu,t]:(t=md(e),t?[ed,t]:void 0)))))))}function Er(e){return(Tb(e)||e.calendar!==void 0||e.timeZone!==void 0)&&Q(ec),e}var lp=new WeakMap,cp=jt(Ju,class{constructor(e=0,t=0,n=0,r=0,o=0,a=0){let s=Bs(dn(ye,{hour:e,minute:t,second:n,millisecond:r,microsecond:o,nanosecond:a}));mp(this,Yn(s))}static from(e,t=void 0){return hn(gn(e,t))}static compare(e,t){return Yi(gn(e),gn(t))}with(e,t=void 0){return hn(Gf(Tt(this),Er(e),t))}add(e){let t=Tt(this);return hn(Hi(t,xe(e))[0])}subtract(e){let t=Tt(this);return hn(Hi(t,st(xe(e)))[0])}until(e,t=void 0){return me(ad(0,Tt(this),gn(e),t))}since(e,t=void 0){return me(ad(1,Tt(this),gn(e),t))}round(e){let t=Tt(this),[n,r,o]=xo(e,5);return hn(zc(t,n,r,o)[0])}equals(e){return Tm(Tt(this),gn(e))}toLocaleString(e=void 0,t={}){let n=Tt(this);return new Ct(e,kr(Ef(t))).format(Us(n))}toString(e=void 0){return Fu(Tt(this),e)}toJSON(){return Fu(Tt(this))}valueOf(){return Kt()}},Tt,bo);function hn(e){return mp(Object.create(cp.prototype),e)}function Tt(e){return ld(e)||Jt()}function ld(e){return lp.get(e)}function gn(e,t){if(Be(e)){let r=ld(e);if(r)return A(t),r;let o=Jn(e);if(o)return A(t),Yn(o);let a=Mt(e);return a?(A(t),Hu(a)):Qm(e,t)}let n=ef(e);return A(t),n}function cd(e){return e===void 0?void 0:gn(e)}function mp(e,t){return lp.set(e,t),zt(e),e}var fp=new WeakMap,pp=jt(zu,class{constructor(e,t,n,r=0,o=0,a=0,s=0,u=0,d=0,c=void 0){let l=qn(Ac(dn(ye,{year:e,month:t,day:n,hour:r,minute:o,second:a,millisecond:s,microsecond:u,nanosecond:d}))),p=Uo(c);gp(this,Nt(l,p))}static from(e,t=void 0){return At(Mr(e,t))}static compare(e,t){let n=Mr(e),r=Mr(t);return wu(n,r)}get calendarId(){return wt(De(this).calendar)}with(e,t=void 0){return At(Qf(De(this),Er(e),t))}withCalendar(e){let t=De(this);return At(Nt(t,ia(e)))}withPlainTime(e=void 0){let t=De(this);return At(Mo(t,cd(e),t.calendar))}add(e,t=void 0){let n=De(this);return At(Nt(Zi(n.calendar,n,xe(e),A(t)),n.calendar))}subtract(e,t=void 0){let n=De(this);return At(Nt(Zi(n.calendar,n,st(xe(e)),A(t)),n.calendar))}until(e,t=void 0){let n=De(this),r=Mr(e);return me(rd(0,n,r,t))}since(e,t=void 0){let n=De(this),r=Mr(e);return me(rd(1,n,r,t))}round(e){let t=De(this),[n,r,o]=xo(e);return At(Nt(uu(t,n,r,o),t.calendar))}equals(e){return wm(De(this),Mr(e))}toZonedDateTime(e,t=void 0){return Ve(wf(De(this),Ue(mt(e)),Pm(t)))}toPlainDate(){let e=De(this);return Ft(ne(e,e.calendar))}toPlainTime(){return hn(Yn(De(this)))}toLocaleString(e=void 0,t={}){let n=De(this),r=new Ct(e,kr(Mf(t)));return Pr(r,n),r.format(xc(n))}toString(e=void 0){return Nu(De(this),e)}toJSON(){return Nu(De(this))}valueOf(){return Kt()}},De,ta,na,bo);function At(e){return gp(Object.create(pp.prototype),e)}function De(e){return Jn(e)||Jt()}function Jn(e){return fp.get(e)}function Mr(e,t){if(Be(e)){let r=Jn(e);if(r)return A(t),r;let o=Rr(e);if(o)return A(t),Nt(ue(o,Pt),o.calendar);let a=Mt(e);if(a)return A(t),Vu(a);let s=Vo(e);return Vm(s,e,t)}let n=zm(e,yn);return A(t),n}function gp(e,t){return fp.set(e,t),zt(e),e}var hp=new WeakMap,yp=jt(ju,class{constructor(e,t,n,r=void 0){let o=Ge(wr(dn(ye,{year:e,month:t,day:n}))),a=Uo(r);bp(this,ne(o,a))}static from(e,t=void 0){return Ft(Or(e,t))}static compare(e,t){return jn(Or(e),Or(t))}get calendarId(){return wt(Ne(this).calendar)}with(e,t=void 0){return Ft(Wf(Ne(this),Er(e),t))}withCalendar(e){let t=Ne(this);return Ft(ne(t,ia(e)))}add(e,t=void 0){let n=Ne(this);return Ft(ne($t(n.calendar,n,xe(e),A(t)),n.calendar))}subtract(e,t=void 0){let n=Ne(this);return Ft(ne($t(n.calendar,n,st(xe(e)),A(t)),n.calendar))}until(e,t=void 0){let n=Ne(this),r=Or(e);return me(od(0,n,r,t))}since(e,t=void 0){let n=Ne(this),r=Or(e);return me(od(1,n,r,t))}equals(e){return Sm(Ne(this),Or(e))}toZonedDateTime(e){let t=Be(e)?{timeZone:e.timeZone,plainTime:e.plainTime}:{timeZone:e},n=Ne(this),r=mt(t.timeZone),o=t.plainTime,a=o!==void 0?gn(o):void 0;return Ve(Sf(n,Ue(r),a))}toPlainDateTime(e=void 0){let t=Ne(this);return At(Mo(t,cd(e),t.calendar))}toPlainYearMonth(){let e=Ne(this);return Bo(Df(e.calendar,this))}toPlainMonthDay(){let e=Ne(this);return ud(Tf(e.calendar,this))}toLocaleString(e=void 0,t={}){let n=Ne(this),r=new Ct(e,kr(Of(t)));return Pr(r,n),r.format(_o(n))}toString(e=void 0){return $u(Ne(this),e)}toJSON(){return $u(Ne(this))}valueOf(){return Kt()}},Ne,ta,na);function Ft(e){return bp(Object.create(yp.prototype),e)}function Ne(e){return Rr(e)||Jt()}function Rr(e){return hp.get(e)}function Or(e,t){if(Be(e)){let r=Rr(e);if(r)return A(t),r;let o=Jn(e);if(o)return A(t),ne(o,o.calendar);let a=Mt(e);if(a)return A(t),Zu(a);let s=Vo(e);return Zm(s,e,t)}let n=Jm(e,yn);return A(t),n}function bp(e,t){return hp.set(e,t),zt(e),e}function Vo(e){let t=vp(e);return t===void 0?qe:t}function vp(e){let{calendar:t}=e;if(t!==void 0)return ia(t)}function ia(e){if(Be(e)){let t=Rr(e)||Jn(e)||Mt(e)||ra(e)||oa(e);return t||Q(oc(e)),t.calendar}return(t=>yn(nf(Me(t))))(e)}var wp=new WeakMap,Sp=jt(ed,class{constructor(e=0,t=0,n=0,r=0,o=0,a=0,s=0,u=0,d=0,c=0){let l=mn(dn(Do,{years:e,months:t,weeks:n,days:r,hours:o,minutes:a,seconds:s,milliseconds:u,microseconds:d,nanoseconds:c}));_p(this,_t(l))}static from(e){return me(xe(e))}static compare(e,t,n=void 0){return ym(sd,xe(e),xe(t),n)}get sign(){return je(this).sign}get blank(){return!je(this).sign}with(e){return me(hf(je(this),e))}negated(){return me(vu(je(this)))}abs(){return me(fm(je(this)))}add(e){return me(bu(0,je(this),xe(e)))}subtract(e){return me(bu(1,je(this),xe(e)))}round(e){return me(mm(sd,je(this),e))}total(e){return yf(sd,je(this),e)}toLocaleString(e=void 0,t){let n=je(this);return Intl.DurationFormat?new Intl.DurationFormat(e,t).format(n):Ji(n,t)}toString(e=void 0){return Ji(je(this),e)}toJSON(){return Ji(je(this))}valueOf(){return Kt()}},je,js);function me(e){return _p(Object.create(Sp.prototype),e)}function je(e){return md(e)||Jt()}function md(e){return wp.get(e)}function xe(e){return Be(e)?md(e)||qm(e):tf(e)}function sd(e){if(e!==void 0){if(Be(e)){let t=Mt(e);if(t)return t;let n=Rr(e);if(n)return n;let r=Jn(e);if(r)return ne(r,r.calendar);let o=Vo(e);return Bm(mt,o,e)}return Gm(e,yn)}}function _p(e,t){return wp.set(e,t),zt(e),e}var Db=Object.defineProperties({},{...mo("Temporal.Now"),...xi({timeZoneId(){return Nr()},instant(){return Xt(it(ea()))},zonedDateTimeISO(e=Nr()){let t=Ue(mt(e));return Ve(at(ea(),t))},plainDateTimeISO(e=Nr()){let t=Xi(Ue(mt(e)));return At(Nt(t))},plainDateISO(e=Nr()){let t=Xi(Ue(mt(e)));return Ft(ne(t))},plainTimeISO(e=Nr()){let t=Xi(Ue(mt(e)));return hn(Yn(t))}})}),Ip=Object.defineProperties({},{...mo("Temporal"),...xi({PlainYearMonth:up,PlainMonthDay:ip,PlainDate:yp,PlainTime:cp,PlainDateTime:pp,ZonedDateTime:Kf,Instant:tp,Duration:Sp,Now:Db})});var aa=ss||Ip;var SS=ss?Date.prototype.toTemporalInstant:np;var Lr=Intl.DateTimeFormat().resolvedOptions().timeZone;function Ee(e){try{return Intl.DateTimeFormat(void 0,{timeZone:e}),e}catch{return"UTC"}}var xb={dateStyle:"medium",timeStyle:"short"};function bn(e,t,n=xb){return new Date(e).toLocaleString(void 0,{...n,timeZone:Ee(t)})}function oe(e,t){return`${bn(e,t)} (${Ee(t)})`}function sa(e,t){if(!e)return"";let n=aa.Instant.from(e).toZonedDateTimeISO(Ee(t)).toPlainDateTime();return n.toString({smallestUnit:n.second?"second":"minute"})}function ua(e,t){return aa.PlainDateTime.from(e).toZonedDateTime(Ee(t)).toInstant().toString()}function da(e){return`${String(e).padStart(2,"0")}:00`}function ze(e,t){return new Date(Date.parse(e)+t).toISOString()}function fd(e,t){return aa.Instant.from(e).toZonedDateTimeISO(Ee(t)).subtract({days:1}).toInstant().toString()}function fe(e,t){return e!=null&&Date.parse(e)<=Date.parse(t)}var pd={day:86400,hour:3600,minute:60,second:1};function gd(e){let[t,n]=Object.entries(pd).find(([,r])=>e%r===0)??["second",1];return{count:e/n,unit:t,unitSeconds:n}}function Ze(e){let{count:t,unit:n}=gd(e);return j(t,n)}function Zo({label:e,hint:t,children:n}){let r=ui();return i("div",{class:"field",children:[i("label",{for:r,children:e}),n({id:r,"aria-describedby":t&&`${r}-hint`}),t&&i("small",{id:`${r}-hint`,children:t})]})}function pe({label:e,hint:t,follows:n,...r}){let o=G(null);return gt(()=>{o.current&&n!==void 0&&(o.current.value=n)},[n]),i(Zo,{label:e,hint:t,children:a=>i("input",{ref:o,autocomplete:"off",...a,...r})})}function q(e){return i(pe,{autocapitalize:"off",spellcheck:!1,...e})}function re({initial:e,...t}){return i(pe,{type:"number",step:"any",defaultValue:String(e??""),...t})}function en({label:e,zone:t,initial:n,...r}){return i(pe,{label:`${e} (${Ee(t)})`,type:"datetime-local",step:1,max:"9999-12-31T00:00",defaultValue:sa(n,t),...r})}function Ot({name:e,initial:t=[],...n}){return i(Zo,{...n,children:r=>i("textarea",{...r,name:e,rows:3,spellcheck:!1,defaultValue:t.join(`
`)})})}function Et({label:e,...t}){return i("label",{class:"check",children:[i("input",{type:"checkbox",...t})," ",e]})}function Kn(e){return e.map(t=>[t,Ce(t)])}function hd(e,t){return e.map(([n,r])=>i("option",{value:n,defaultSelected:n===t,children:r},n))}function Rt({name:e,options:t,initial:n,...r}){return i(Zo,{...r,children:o=>i("select",{...o,name:e,children:hd(t,n)})})}function la(e){return i(Zo,{label:e.label,children:t=>i("select",{...t,value:e.value,onChange:n=>e.onPick(n.currentTarget.value),children:hd(e.options)})})}var kb=Object.entries(pd).map(([e,t])=>[String(t),`${e}s`]);function Ho({label:e,hint:t,...n}){return i(Zo,{label:e,hint:t,children:r=>i(Pb,{tie:r,label:e,...n},n.initial)})}function Pb({tie:e,label:t,name:n,initial:r,disabled:o}){let{count:a,unitSeconds:s}=gd(r??0),[u,d]=W(s);return i("div",{class:"duration",children:[i("input",{...e,name:n,type:"number",min:0,max:Math.floor(2147483647/u),defaultValue:r==null?"":String(a),disabled:o}),i("select",{name:`${n}Unit`,"aria-label":`Unit of ${t.toLowerCase()}`,disabled:o,onChange:c=>d(Number(c.currentTarget.value)),children:hd(kb,String(s))})]})}function ca(e){return e.replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu,"")}var vn=class{data;fields;constructor(t){this.data=new FormData(t),this.fields=[...t.querySelectorAll("[name]")].map(n=>({name:n.name,edited:!n.disabled&&Nb(n)}))}all(t){return this.data.getAll(t).map(String)}text(t){return this.all(t)[0]||null}choice(t){return this.text(t)}checked(t){return this.data.has(t)}id(t){return ca(this.text(t)??"")}ids(t){return(this.text(t)??"").split(`
`).map(ca).filter(Boolean)}number(t){let n=this.text(t);return n===null?null:Number(n)}instant(t,n){let r=this.text(t);return r&&ua(r,n)}seconds(t){let n=this.number(t);return n===null?null:n*Number(this.text(`${t}Unit`))}edited(t,n){return this.fields.filter(r=>r.name===t||r.name===`${t}Unit`).some(({edited:r},o)=>r&&o===(n??o))}ifEdited(t,n){return this.edited(t)?n:void 0}};function Nb(e){if(e instanceof HTMLSelectElement){let n=[...e.options].findIndex(r=>r.defaultSelected);return e.selectedIndex!==Math.max(n,0)}if(e instanceof HTMLInputElement&&e.type==="checkbox")return e.checked!==e.defaultChecked;let t=e.cloneNode();return t.value=e.defaultValue,e.value!==t.value}function Je(e){return t=>{t.preventDefault(),e(new vn(t.currentTarget))}}function Tp({refused:e}){let t=G(null);xt(()=>t.current?.querySelector("input")?.focus(),[e]);let n=Je(r=>{Qe.value=r.id("key"),t.current?.reset()});return i("form",{ref:t,class:"card narrow",method:"post",onSubmit:n,children:[i("h2",{children:"This server needs a key"}),i("p",{class:"muted",children:"Give the API key, or the secret of a scoped key. It stays in this page's memory, and is gone when you reload or leave."}),i(pe,{label:"Key",name:"key",type:"password",pattern:"[ -~]+",required:!0}),i("p",{class:"error",role:"alert",children:e&&"The server did not accept that key."}),i("button",{class:"primary",type:"submit",children:"Connect"})]})}var S=class extends String{__apiType;value;__meta__;constructor(t,n){super(t),this.value=t,this.__meta__=n}toString(){return this.value}},BS=new S(`
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}
    `,{fragmentName:"Board"}),US=new S(`
    fragment List on HistoryList {
  id
  capacity
  retentionSeconds
  popularDays
}
    `,{fragmentName:"List"}),VS=new S(`
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
    `,{fragmentName:"Sanctions"}),ZS=new S(`
    fragment Person on User {
  id
  name
  avatarUrl
}
    `,{fragmentName:"Person"}),HS=new S(`
    fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`,{fragmentName:"Row"}),WS=new S(`
    fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`,{fragmentName:"Group"}),QS=new S(`
    fragment Named on Entry {
  user {
    name
  }
}
    `,{fragmentName:"Named"}),qS=new S(`
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
    attributes {
      key
      value
    }
  }
}
    `,{fragmentName:"TeamRow"}),YS=new S(`
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}
    `,{fragmentName:"Stretch"}),GS=new S(`
    fragment Placing on Standings {
  ...Stretch
  totalCount
  entry(userId: $userId) {
    rank
    score
    user {
      name
    }
  }
}
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`,{fragmentName:"Placing"}),yd=new S(`
    query Leaderboards($prefix: String, $after: String) {
  now
  leaderboards(first: 50, prefix: $prefix, after: $after) {
    nodes {
      id
      name
      status
      periods
      endsAt
      finalAfterSeconds
      timeZone
      expiresAt
      visibility
      standings {
        totalCount
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),wn=new S(`
    query Leaderboard($id: ID!) {
  now
  leaderboard(id: $id) {
    ...Board
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),Dp=new S(`
    query CurrentCount($id: ID!, $period: Period) {
  leaderboard(id: $id) {
    standings(period: $period) {
      totalCount
    }
  }
}
    `),xp=new S(`
    mutation CreateLeaderboard($input: CreateLeaderboardInput!) {
  createLeaderboard(input: $input) {
    leaderboard {
      ...Board
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),ma=new S(`
    mutation UpdateLeaderboard($input: UpdateLeaderboardInput!) {
  updateLeaderboard(input: $input) {
    leaderboard {
      ...Board
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),kp=new S(`
    mutation DeleteLeaderboard($id: ID!) {
  deleteLeaderboard(id: $id) {
    deletedId
  }
}
    `),Wo=new S(`
    query HistoryLists {
  historyLists {
    ...List
  }
}
    fragment List on HistoryList {
  id
  capacity
  retentionSeconds
  popularDays
}`),bd=new S(`
    query HistoryList($id: ID!) {
  historyList(id: $id) {
    ...List
  }
}
    fragment List on HistoryList {
  id
  capacity
  retentionSeconds
  popularDays
}`),vd=new S(`
    query Popular($id: ID!) {
  historyList(id: $id) {
    popular(first: 50) {
      itemId
      viewers
      item {
        title
        imageUrl
      }
    }
  }
}
    `),wd=new S(`
    mutation ConfigureHistoryList($input: ConfigureHistoryListInput!) {
  configureHistoryList(input: $input) {
    list {
      ...List
    }
  }
}
    fragment List on HistoryList {
  id
  capacity
  retentionSeconds
  popularDays
}`),Sd=new S(`
    query Restrictions($id: ID!, $after: String) {
  leaderboard(id: $id) {
    restrictions(first: 50, after: $after) {
      nodes {
        user {
          ...Person
        }
        score
        ...Sanctions
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}`),fa=new S(`
    query Case($id: ID!, $userId: ID!, $period: Period, $at: DateTime) {
  now
  user(id: $userId) {
    ...Person
  }
  leaderboard(id: $id) {
    ...Board
    restriction(userId: $userId) {
      score(period: $period, at: $at)
      ...Sanctions
    }
    standings(period: $period, at: $at) {
      ...Stretch
      entry(userId: $userId) {
        rank
        score
        tiebreakers
        segments
        reachedAt
        metadata
      }
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}
fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),Pp=new S(`
    mutation Correct($input: CorrectEntryInput!) {
  correctEntry(input: $input) {
    previousScore
    entry {
      rank
    }
  }
}
    `),Np=new S(`
    mutation SetHidden($input: SetHiddenInput!) {
  setHidden(input: $input) {
    hidden
  }
}
    `),$p=new S(`
    mutation SetBanned($input: SetBannedInput!) {
  setBanned(input: $input) {
    banned
  }
}
    `),Cp=new S(`
    mutation RemoveEntry($input: RemoveEntryInput!) {
  removeEntry(input: $input) {
    removedCount
  }
}
    `),_d=new S(`
    subscription StandingsChanged($id: ID!, $period: Period, $segment: ID, $offset: Int, $entries: Int, $teams: Int, $cohorts: Int, $aroundUser: ID, $cohortOf: ID, $team: ID) {
  standings(leaderboardId: $id, period: $period, segment: $segment) {
    entries(first: $entries, offset: $offset) {
      nodes {
        ...Named
      }
    }
    around(userId: $aroundUser, above: 4, below: 5) {
      ...Named
    }
    cohorts(first: $cohorts, offset: $offset) {
      entries {
        ...Named
      }
    }
    cohort(userId: $cohortOf) {
      entries {
        ...Named
      }
    }
    teams(first: $teams, offset: $offset) {
      team {
        name
      }
    }
    team(id: $team) {
      team {
        name
      }
    }
  }
}
    fragment Named on Entry {
  user {
    name
  }
}`),Id=new S(`
    query Standings($id: ID!, $period: Period, $at: DateTime, $segment: ID) {
  now
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      ...Stretch
    }
  }
}
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),Td=new S(`
    query Page($id: ID!, $period: Period, $at: DateTime, $segment: ID, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      entries(first: $first, offset: $offset) {
        nodes {
          ...Row
        }
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),Dd=new S(`
    query Around($id: ID!, $period: Period, $at: DateTime, $segment: ID, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      around(userId: $userId, above: 4, below: 5) {
        ...Row
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),Ap=new S(`
    query Absence($id: ID!, $period: Period, $at: DateTime, $userId: ID!, $moderation: Boolean!) {
  user(id: $userId) {
    ...Person
  }
  leaderboard(id: $id) {
    restriction(userId: $userId) @include(if: $moderation) {
      score(period: $period, at: $at)
      ...Sanctions
    }
    standings(period: $period, at: $at) {
      entry(userId: $userId) {
        rank
      }
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}`),pa=new S(`
    query RankAt($id: ID!, $period: Period, $at: DateTime, $segment: ID, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      entries(first: 1, offset: $offset) {
        nodes {
          rank
        }
      }
    }
  }
}
    `),xd=new S(`
    query Cohorts($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      cohorts(first: $first, offset: $offset) {
        ...Group
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}`),kd=new S(`
    query CohortOf($id: ID!, $period: Period, $at: DateTime, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      cohort(userId: $userId) {
        ...Group
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}`),Fp=new S(`
    query ResultOf($id: ID!, $period: Period, $at: DateTime, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      finalCount
      result(userId: $userId) {
        position
      }
    }
  }
}
    `),Pd=new S(`
    query Results($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      finalCount
      results(first: $first, offset: $offset) {
        ...Row
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),Mp=new S(`
    query SegmentsOf($id: ID!, $period: Period, $at: DateTime, $userId: ID!, $moderation: Boolean!) {
  leaderboard(id: $id) {
    segments(userId: $userId)
    restriction(userId: $userId) @include(if: $moderation) {
      ...Sanctions
    }
    standings(period: $period, at: $at) {
      entry(userId: $userId) {
        segments
      }
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}`),Op=new S(`
    mutation Submit($input: SubmitScoreInput!, $userId: ID, $period: Period, $at: DateTime) {
  submitScore(input: $input) {
    replayed
    changed
    entry {
      score
    }
    leaderboard {
      standings(period: $period, at: $at) {
        ...Stretch
        results(first: 0) {
          rank
        }
        entry(userId: $userId) {
          rank
          score
          segments
          user {
            ...Person
          }
        }
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),Nd=new S(`
    query Teams($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      teamCount
      teams(first: $first, offset: $offset) {
        ...TeamRow
      }
    }
  }
}
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
    attributes {
      key
      value
    }
  }
}`),Qo=new S(`
    query Team($id: ID!, $period: Period, $at: DateTime, $teamId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      team(id: $teamId) {
        ...TeamRow
      }
    }
  }
}
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
    attributes {
      key
      value
    }
  }
}`),Ep=new S(`
    mutation UpdateTeam($input: UpdateTeamInput!) {
  updateTeams(inputs: [$input]) {
    team {
      id
      name
    }
  }
}
    `),$d=new S(`
    subscription HistoryChanged($userId: ID, $listId: ID) {
  history(userId: $userId, listId: $listId) {
    id
  }
}
    `),Cd=new S(`
    query History($userId: ID, $listId: ID, $first: Int, $offset: Int) {
  now
  history(userId: $userId, listId: $listId) {
    totalCount
    paused
    views(first: $first, offset: $offset) {
      nodes {
        itemId
        viewedAt
        metadata
        item {
          title
          imageUrl
        }
      }
    }
  }
}
    `),Rp=new S(`
    mutation RecordView($input: RecordViewInput!) {
  recordView(input: $input) {
    view {
      viewedAt
      metadata
      item {
        title
      }
    }
    history {
      paused
    }
  }
}
    `),Lp=new S(`
    mutation RemoveViews($input: RemoveViewsInput!) {
  removeViews(input: $input) {
    removedCount
  }
}
    `),Bp=new S(`
    mutation ClearHistory($input: ClearHistoryInput!) {
  clearHistory(input: $input) {
    removedCount
  }
}
    `),Up=new S(`
    mutation SetHistoryPaused($input: SetHistoryPausedInput!) {
  setHistoryPaused(input: $input) {
    __typename
  }
}
    `),Br=new S(`
    query Profile($id: ID!, $askApplication: Boolean) {
  user(id: $id, askApplication: $askApplication) {
    ...Person
    attributes {
      key
      value
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`),ga=new S(`
    query BoardsToSearch($userId: ID!, $after: String, $withSegments: Boolean!) {
  leaderboards(first: 250, after: $after) {
    nodes {
      id
      name
      periods
      segments(userId: $userId) @include(if: $withSegments)
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),ha=new S(`
    query EntriesOf($userId: ID!, $ids: [ID!]!, $period: Period, $recurs: Boolean!) {
  leaderboardsById(ids: $ids) {
    id
    name
    timeZone
    restriction(userId: $userId) {
      score(period: $period)
      ...Sanctions
      user {
        name
      }
    }
    standings(period: $period) {
      ...Placing
    }
    earlier: standings(period: $period, periodsAgo: 1) @include(if: $recurs) {
      ...Placing
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}
fragment Placing on Standings {
  ...Stretch
  totalCount
  entry(userId: $userId) {
    rank
    score
    user {
      name
    }
  }
}`),Vp=new S(`
    query HiddenScore($userId: ID!, $id: ID!, $period: Period, $at: DateTime) {
  leaderboard(id: $id) {
    restriction(userId: $userId) {
      score(period: $period, at: $at)
    }
  }
}
    `),Zp=new S(`
    query OwnSegments($userId: ID!, $id: ID!) {
  leaderboard(id: $id) {
    id
    name
    periods
    segments(userId: $userId)
  }
}
    `),Hp=new S(`
    mutation SetSegments($input: SetSegmentsInput!) {
  setSegments(input: $input) {
    segments
  }
}
    `),Wp=new S(`
    mutation UpdateProfile($input: UpdateProfileInput!) {
  updateProfile(input: $input) {
    user {
      ...Person
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`),Qp=new S(`
    query ExportUser($userId: ID!) {
  exportUser(userId: $userId)
}
    `),qp=new S(`
    mutation EraseUser($userId: ID!) {
  eraseUser(userId: $userId) {
    found
  }
}
    `);function ft(){return i("th",{class:"action",children:i("span",{class:"unseen",children:"Actions"})})}var ya=_e(),qo=_e();ht.subscribe(()=>{qo.peek()?.answer(!1),Yp()});function Ad(e){ya.value=e}function Yp(){ya.value=void 0}async function Ur(e,t){if(t.length===0)return!0;let n=await new Promise(r=>{qo.value={title:e,warnings:t,answer:r}});return qo.value=void 0,n}function H({label:e,title:t,children:n,...r}){return i("button",{type:"button",...r,onClick:()=>Ad({title:t,children:n}),children:e})}function Gp(){return i(I,{children:[ya.value&&i(jp,{...ya.value,onClose:Yp}),qo.value&&i($b,{...qo.value})]})}function $b({title:e,warnings:t,answer:n}){return i(jp,{title:e,onClose:r=>n(r==="yes"),children:[t.map(r=>i("p",{children:r},r)),i("button",{type:"button",class:"danger",onClick:r=>r.currentTarget.closest("dialog")?.close("yes"),children:"Save anyway"})]})}function jp({title:e,children:t,onClose:n}){let r=G(null),o=ui();return gt(()=>r.current?.showModal(),[]),i("dialog",{ref:r,"aria-labelledby":o,onClose:a=>n(a.currentTarget.returnValue),onClickCapture:Fd,children:i("div",{class:"card",children:[i("div",{class:"heading",children:[i("h2",{id:o,children:e}),i("button",{type:"button",class:"small",onClick:()=>r.current?.close(),children:"Cancel"})]}),t]})})}function Fd(e){e.detail>1&&e.target instanceof HTMLButtonElement&&(e.preventDefault(),e.stopPropagation())}function O({of:e,operations:t}){return i("details",{class:"graphql",children:[i("summary",{children:["GraphQL for ",e]}),t.map(([n,r],o)=>i("div",{children:[i(zp,{title:"Operation",text:n.toString().trim()}),r!==void 0&&i(zp,{title:"Variables",text:JSON.stringify(r,null,2)})]},o))]})}function zp({title:e,text:t}){let n=G(null),[r,o]=W("Copy");async function a(){try{await navigator.clipboard.writeText(t),o("Copied")}catch{n.current&&getSelection()?.selectAllChildren(n.current),o("Selected")}}return i("figure",{class:"snippet",children:[i("figcaption",{children:[e,i("button",{type:"button","aria-live":"polite",onClick:a,onBlur:()=>o("Copy"),children:r})]}),i("pre",{ref:n,children:Cb(t)})]})}function Cb(e){return e.split(/(\b(?:query|mutation|subscription|fragment)(?= \w)|\$\w+|"(?:[^"\\]|\\.)*")/).map((t,n)=>n%2?i("span",{class:t.startsWith('"')?"string":"keyword",children:t},n):t)}function Lt({of:{id:e,name:t},link:n}){let r=i("bdi",{class:t?"name":"bare-id",children:t||k(e)});return i("div",{children:[n?i("a",{href:n,children:r}):r,t&&i("bdi",{class:"id",children:k(e)})]})}function tn({id:e,name:t,imageUrl:n,link:r}){let[o,a]=W(),[s]=t||e;return i("div",{class:"identity",children:[i("span",{class:"picture","aria-hidden":"true",children:[s,n&&n!==o&&i("img",{src:n,alt:"",loading:"lazy",onError:()=>a(n)})]}),i(Lt,{of:{id:e,name:t},link:r})]})}function ba({user:{id:e,name:t,avatarUrl:n}}){return i(tn,{id:e,name:t,imageUrl:n,link:C({page:"user",id:e})})}function Md({label:e,steps:t,onStep:n,children:r}){return t.some(([,o])=>o)?i("nav",{class:"steps","aria-label":e,children:[r,t.map(([o,a])=>i("a",{class:"button small",href:a?C(a):void 0,tabIndex:a?0:-1,onClick:s=>a&&n?.(s.currentTarget),children:o},o))]}):null}function Xn(e){return i(Md,{label:"Pages",onStep:n=>Od(n.closest(".card")?.querySelector("h4, table, ol")),...e})}function Od(e){let t=e?.getBoundingClientRect().top??0;(t<innerHeight*.1||t>innerHeight*.7)&&e?.scrollIntoView()}function nn({place:e,offset:t,size:n,count:r=n,total:o}){let a=Math.max(0,Math.ceil(o/n)-1)*n,s=t+r>=o;return i(Xn,{steps:[["First",t>0&&Ie(e,0)],["Previous",t>0&&Ie(e,Math.min(t-n,a))],["Next",!s&&Ie(e,t+r)],["Last",!s&&Ie(e,a)]],children:t<o&&i("span",{class:"muted",children:[x(t+1),"\u2013",x(Math.min(t+r,o))," of ",x(o)]})})}function va({place:e,pageInfo:t}){return i(Xn,{steps:[["First",!!e.after&&{...e,after:null}],["Next",t?.hasNextPage&&{...e,after:t.endCursor}]]})}function N({of:{data:e,problem:t}}){return i(I,{children:[i("p",{class:"error",role:"alert",children:!We.value&&t}),!e&&(!t||We.value)&&i("p",{class:"empty",children:"Loading\u2026"})]})}function wa({when:e}){return i("span",{class:e?"badge good":"badge",children:e?"Live":"Connecting"})}function Vr({rows:e}){return i("dl",{children:e.filter(([,t])=>t!=null).map(([t,n])=>i(I,{children:[i("dt",{children:i("bdi",{children:t})}),i("dd",{children:i("bdi",{children:n})})]},t))})}async function Sa({id:e,periods:t},n){let r=await Promise.all(t.map(u=>L(Mp,{id:e,period:u,...n}))),o=r.find(({problem:u})=>u);if(o)return{problem:o.problem};let a=r.flatMap(({data:u})=>u?.leaderboard??[]),s=a.flatMap(({standings:u})=>u?.entry??[]);return{data:{ofEntries:s.length?[...new Set(s.flatMap(({segments:u})=>u))]:null,own:a[0]?.segments??[],isHidden:a.some(({restriction:u})=>u?.hiding)}}}function _a(e,t,n){let r=n.filter(o=>t.includes(o)||!e.includes(o));return[...new Set([...r,...t.filter(o=>!e.includes(o))])]}function Ed(e,t){let n=c=>e.querySelector(`[name="${c}"]`)?.labels?.[0]?.textContent,[,r="",o=""]=t.match(/^(?:\w+\.)*(\w+): (.*)/s)??[],a=n(r);if(!a)return t;let s=o.replace(/"[^"]*"|\b[a-z]+[A-Z]\w*|\bmin\b/g,c=>{let l=!c.startsWith('"')&&n(c);return l?`\u201C${l.trim()}\u201D`:c}),d=e.elements.namedItem(`${r}Unit`)?s.replace(/(?<=\bis )\d+/g,c=>Ze(Number(c))):s;return`${a.trim()}: ${d}`}function V(e){return{text:e,kind:"warning"}}function Go(e){return{text:e,kind:"error"}}var Yo=_e();ht.subscribe(Ia);function jo(e){Yo.value=typeof e=="string"?{text:e,kind:"success"}:e}function Ia(){Yo.value=void 0}function Jp(){return i("div",{id:"notice",role:"status",children:Yo.value&&i("div",{class:Yo.value.kind,children:[i("p",{children:Yo.value.text}),i("button",{type:"button",onClick:Ia,children:"Dismiss"})]})})}function E(e){let t=G(null),n=G(!1),[r,o]=W(!1),[a,s]=W(),[u,d]=W();function c(){d(t.current?.checkValidity()?e.variables(new vn(t.current)):void 0)}gt(c,[e.variables]);async function l(f){let m=new vn(f),g=await e.readFirst?.(m);if(g&&g.data===void 0)return g.problem;let h=g?.data,y=e.variables(m,h),b=await L(e.document,y);if(Ol(),!b.data){let D=e.repeatTakes?`also undoes ${e.repeatTakes}`:"is safe",te=Fl(b)?` It may have gone through all the same. Pressing again ${D}.`:"";return b.problem+te}f.closest("dialog")?.close();let v=e.done(b.data,y,h),_=typeof v=="string"?v:v.text;jo(b.problem?Go(`${_} But: ${b.problem}`):v)}async function p(f){f.preventDefault();let m=f.currentTarget;if(n.current)return;Ia(),s(void 0),n.current=!0,o(!0);let g=await l(m);n.current=!1,o(!1),g&&(m.isConnected?s(Ed(m,g)):jo(Go(`${e.label}: ${Ed(m,g)}`)))}return i("form",{ref:t,class:"stack",onSubmit:p,onInput:c,children:[e.children,i("p",{class:"error",role:"alert",children:a}),i("button",{type:"submit",class:e.danger?"danger":"primary","aria-disabled":r,onClick:Fd,children:e.label}),i(O,{of:"this form",operations:[[e.document,u]]})]})}function Rd({endsAt:e,finalAfterSeconds:t}){return e&&t!==null?ze(e,t*1e3):void 0}function Ta(e,t){return e.status==="UPCOMING"?"Upcoming":e.status!=="ENDED"?"Open":fe(Rd(e),t)?"Final":"Ended"}function Da(e,t,n){return fe(t.finalAt,n)?"Final":e.status==="ENDED"||fe(t.endsAt,n)?"Ended":(!t.startsAt||fe(t.startsAt,n))&&e.status!=="UPCOMING"?"Open":"Upcoming"}var Ab={Upcoming:"",Open:"good",Ended:"warning",Final:"accent"};function Zr({state:e}){return i("span",{class:`badge state ${Ab[e]}`,children:e})}function Sn(e,{period:t,startsAt:n,endsAt:r}){return t==="ALL_TIME"?{id:e,period:t,at:null}:{id:e,period:t,at:t==="ROLLING"&&r?ze(r,-1):n}}function Kp({period:e,startsAt:t,endsAt:n},r){return e==="ROLLING"&&n?fd(n,r):t}function _n({period:e,startsAt:t,endsAt:n},r){if(e==="ALL_TIME"||!t)return"all-time standings";if(e==="MONTHLY")return`monthly standings of ${bn(t,r,{month:"long",year:"numeric"})}`;let o=a=>bn(a,r,{dateStyle:"medium"});return e==="DAILY"?`daily standings of ${o(t)}`:e==="ROLLING"&&n?`rolling standings of ${o(t)} to ${o(fd(n,r))}`:`${e.toLowerCase()} standings from ${o(t)}`}function xa({leaderboard:e,user:t,now:n},r){if(!e)return null;let{standings:o,restriction:a}=e,s=o?.entry?.score??a?.score??null;return{board:e,user:t??r,restriction:a,standings:o&&{...Sn(e.id,o),name:_n(o,e.timeZone),state:Da(e,o,n),entry:o.entry,score:s},isStranger:s===null&&!t?.name&&!t?.avatarUrl}}function Hr({board:e,user:t},n){return{leaderboardId:e.id,userId:t.id,reason:n.text("reason")}}function Wr({kept:e=!1}){return i(pe,{label:"Reason",name:"reason",hint:e?"Kept while it holds, and in the server's log.":"Goes to the server's log."})}function Ld({user:e,standings:t}){return`Nobody with the id ${k(e.id)} has a name, or an entry in the ${t?.name??"standings"}.`}function ka(e){return e.isStranger?i("p",{class:"warning",children:[Ld(e)," Users are found by their id, not their name."]}):null}function Xp(e){let{standings:t}=e;return!t||t.state==="Final"||t.state==="Upcoming"?i("p",{class:"empty",children:"Standings that are final, have expired or have not begun cannot be corrected."}):t.period==="ROLLING"?i("p",{class:"empty",children:"The next window would undo a correction. Submit a score with the time that it was made, or remove the entry."}):i(Fb,{facts:e,standings:t})}function Fb({facts:e,standings:t}){let{board:n,user:r}=e,{period:o,at:a,entry:s}=t,u=!s&&t.score!==null;async function d(l){if(!["score","tiebreaker","segments","reachedAt"].some(g=>l.edited(g)))return{problem:"Nothing was edited."};let{data:p,problem:f}=await L(fa,{id:n.id,period:o,at:a,userId:r.id}),m=p&&xa(p,r)?.standings;return m?m.score===null&&!l.edited("score")?{problem:"The entry was removed meanwhile."}:{data:m}:{problem:p?"These standings have expired or were deleted.":f}}function c(l,p=t){let f=l.all("tiebreaker").map((g,h)=>l.edited("tiebreaker",h)?g:p.entry?.tiebreakers[h]??g).filter(g=>g!=="").map(Number);return{input:{...Hr(e,l),period:o,at:a,score:(l.edited("score")?l.number("score"):p.score)??0,tiebreakers:l.edited("tiebreaker")||p.score===null?f:void 0,segments:l.ifEdited("segments",_a(s?.segments??[],l.ids("segments"),(p.entry??s)?.segments??[])),reachedAt:l.ifEdited("reachedAt",l.instant("reachedAt",n.timeZone))}}}return i(E,{label:"Correct the score",document:Pp,repeatTakes:"any score made since",readFirst:d,variables:c,done:({correctEntry:{previousScore:l,entry:p}},{input:f})=>{let m=w(r),g=`in the ${t.name} of ${w(n)}`,h=x(f.score),y=p?`Now rank ${x(p.rank)}.`:"They stay hidden.";return l===null?`Gave ${m} a new entry of ${h} ${g}. ${y}`:l===f.score?`Corrected ${m} ${g}, whose score stays ${h}. ${y}`:`Set ${m} to ${h} ${g}, from ${x(l)}. ${y}`},children:[i("p",{children:["Changes what you edit, in the ",t.name," and in no others."]}),i(ka,{...e}),i("div",{class:"fields",children:[i(re,{label:"Score",name:"score",required:!0,initial:t.score}),n.tiebreakers.map(({name:l},p)=>i(re,{label:l,name:"tiebreaker",required:!u,initial:s?.tiebreakers[p]},l))]}),i(Wr,{}),i("details",{children:[i("summary",{children:"More"}),i("div",{class:"stack",children:[i(en,{label:"Reached at",name:"reachedAt",zone:n.timeZone,initial:s?.reachedAt}),i(Ot,{label:"Segments",name:"segments",initial:s?.segments,hint:u?"A hidden user's do not show. Any that you give replace them all.":"One on each line."})]})]})]})}function eg(e){return e.isStranger?i(I,{children:[i(ka,{...e}),i(Et,{label:"It is the right id",required:!0})]}):null}function tg(e,t){let n=`${w(e.user)} is ${t} ${w(e.board)}.`;return e.isStranger?V(`${n} ${Ld(e)}`):n}function ng(e){let t=!e.restriction?.hiding;return i(E,{label:t?"Hide the user":"Show the user",document:Np,variables:n=>({input:{...Hr(e,n),hidden:t}}),done:()=>t?tg(e,"hidden on"):`${w(e.user)} is shown again on ${w(e.board)}.`,children:[i("p",{children:t?"Takes the user out of all this leaderboard's lists and ranks, until you show them. Their scores still apply. Whoever is hidden when standings become final is not in their results.":"Puts each of the user's entries where it would have been."}),t&&i(eg,{...e}),i(Wr,{kept:t})]})}function rg(e){let t=!e.restriction?.ban;return i(E,{label:t?"Ban the user":"Lift the ban",document:$p,variables:n=>({input:{...Hr(e,n),banned:t}}),done:()=>t?tg(e,"banned from"):`${w(e.user)} is no longer banned from ${w(e.board)}.`,children:[i("p",{children:t?"Refuses the user's further scores on this leaderboard. Their entries stay until you remove them.":"The user can score on this leaderboard again."}),t&&i(eg,{...e}),i(Wr,{kept:t})]})}function og(e){let{board:t,user:n,standings:r}=e,o=r?.period==="ROLLING"?"This window, and all later ones":`Only the ${r?.name}`,a=[...r?[["one",o]]:[],["all","All standings of this leaderboard, past ones too"]];return i(E,{label:"Remove for good",danger:!0,document:Cp,repeatTakes:"any score made since",variables:s=>{let u=s.text("scope")==="one"?{period:r?.period,at:r?.at}:{};return{input:{...Hr(e,s),...u}}},done:({removeEntry:{removedCount:s}})=>s?`Removed ${j(s,"entry","entries")} of ${w(n)} from ${w(t)}.`:V(`Nothing was removed: ${w(n)} has no such entry on ${w(t)}.`),children:[i("p",{children:["Deletes the score of ",w(n)," from the standings that you choose, and from their final results. It cannot be brought back. Unless banned, they can score again."]}),i(Rt,{label:"Remove from",name:"scope",options:a}),i(Wr,{})]})}function Qr({of:e,zone:t}){return[["Banned","bad",e.ban],["Hidden","warning",e.hiding]].map(([r,o,a])=>a&&i("p",{class:"sanction",children:[i("span",{class:`badge ${o}`,children:r})," ",i("bdi",{children:a.reason})," ",i("span",{class:"muted",children:[a.by&&i("bdi",{children:["by ",a.by,", "]}),a.at&&oe(a.at,t)]})]},r))}function Bd({user:e,pinned:t}){return{title:`Moderate ${w(e)}`,children:i(Ob,{user:e,pinned:t})}}function In({compact:e=!1,...t}){let n=Bd(t);return e?i(H,{label:"\u22EF",class:"small","aria-label":n.title,...n}):i(H,{label:"Moderate",...n})}function Mb({user:e,pinned:t,onRead:n}){let r=M(fa,{...t,userId:e.id});return gt(()=>r.data&&n(r.data),[r.data]),i(N,{of:r})}function Ob({user:e,pinned:t}){let[n,r]=W();if(!n)return i(Mb,{user:e,pinned:t,onRead:r});let o=xa(n,e);return o?i(Eb,{...o}):i("p",{class:"empty",children:"The leaderboard has expired or was deleted."})}function Eb(e){let{board:t,restriction:n,standings:r}=e,o=[{label:"Correct",Form:Xp},{label:n?.hiding?"Show":"Hide",Form:ng},{label:n?.ban?"Lift ban":"Ban",Form:rg},{label:"Remove",Form:og}],[a,s]=W(),u=o.find(({label:c})=>c===a)?.Form,d=r?.entry;return i(I,{children:[i(Vr,{rows:[["Leaderboard",r?`${w(t)}, ${r.name}`:w(t)],["Score",r?.score==null?"No entry":x(r.score)],["Rank overall",d&&x(d.rank)],["Reached",d&&oe(d.reachedAt,t.timeZone)],["Segments",d?.segments.join(", ")||null],["Metadata",d?.metadata]]}),n&&i(Qr,{of:n,zone:t.timeZone}),i("fieldset",{class:"choices",children:[i("legend",{class:"unseen",children:"Action"}),o.map(({label:c})=>i("label",{class:"check",children:[i("input",{type:"radio",name:"action",checked:c===a,onChange:()=>s(c)})," ",c]},c))]}),u&&i(u,{...e})]})}function ig({board:e,place:t}){let n={id:e.id,after:t.after??null},r=M(Sd,n),o=r.data?.leaderboard?.restrictions,a={id:e.id};return i("section",{class:"card",children:[i("form",{class:"fields row",onSubmit:Je(s=>Ad(Bd({user:{id:s.id("userId")},pinned:a}))),children:[i(q,{label:"Any user's id",name:"userId",required:!0}),i("button",{type:"submit",children:"Moderate"})]}),i(N,{of:r}),o?.nodes.length===0&&i("p",{class:"empty",children:"Nobody here is banned or hidden."}),i(va,{place:t,pageInfo:o?.pageInfo}),o&&o.nodes.length>0&&i("table",{"aria-label":"Restricted users",children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"User"}),i("th",{class:"number",children:["Score",i("small",{children:Ce(e.periods[0]??"")})]}),i(ft,{})]})}),i("tbody",{children:o.nodes.map(s=>i("tr",{children:[i("td",{class:"main",children:[i(ba,{user:s.user}),i(Qr,{of:s,zone:e.timeZone})]}),i("td",{class:"number score",children:s.score===null?"None":x(s.score)}),i("td",{class:"action",children:i(In,{user:s.user,pinned:a,compact:!0})})]},s.user.id))})]}),i(O,{of:"this view",operations:[[Sd,n]]})]})}function He(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function Tn(e){return He(e)==="object"}function Rb(e){return Array.isArray(e)&&e.length>0&&e.every(t=>"message"in t)}function Ud(e,t){return e.length<124?e:t}var ag="graphql-transport-ws";var Ke=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(Ke||{}),Xe=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(Xe||{});function sg(e){if(!Tn(e))throw new Error(`Message is expected to be an object, but got ${He(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${He(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!Tn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${He(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Tn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${He(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${He(e.payload.query)}`);if(e.payload.variables!=null&&!Tn(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${He(e.payload.variables)}`);if(e.payload.operationName!=null&&He(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${He(e.payload.operationName)}`);if(e.payload.extensions!=null&&!Tn(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${He(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${He(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Tn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${He(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${He(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!Rb(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${He(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function ug(e,t){return sg(typeof e=="string"?JSON.parse(e,t):e)}function qr(e,t){return sg(e),JSON.stringify(e,t)}function dg(e){let{url:t,connectionParams:n,lazy:r=!0,onNonLazyError:o=console.error,lazyCloseTimeout:a=0,keepAlive:s=0,disablePong:u,connectionAckWaitTimeout:d=0,retryAttempts:c=5,retryWait:l=async function(Y){let P=Math.pow(2,Y);await new Promise(R=>setTimeout(R,P*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:p=Vd,on:f,webSocketImpl:m,generateID:g=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,Y=>{let P=Math.random()*16|0;return(Y=="x"?P:P&3|8).toString(16)})},jsonMessageReplacer:h,jsonMessageReviver:y}=e,b;if(m){if(!Bb(m))throw new Error("Invalid WebSocket implementation provided");b=m}else typeof WebSocket<"u"?b=WebSocket:typeof global<"u"?b=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(b=window.WebSocket||window.MozWebSocket);if(!b)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let v=b,_=(()=>{let $=(()=>{let P={};return{on(R,ie){return P[R]=ie,()=>{delete P[R]}},emit(R){"id"in R&&P[R.id]?.(R)}}})(),Y={connecting:f?.connecting?[f.connecting]:[],opened:f?.opened?[f.opened]:[],connected:f?.connected?[f.connected]:[],ping:f?.ping?[f.ping]:[],pong:f?.pong?[f.pong]:[],message:f?.message?[$.emit,f.message]:[$.emit],closed:f?.closed?[f.closed]:[],error:f?.error?[f.error]:[]};return{onMessage:$.on,on(P,R){let ie=Y[P];return ie.push(R),()=>{let ae=ie.indexOf(R);ae>-1&&ie.splice(ae,1)}},emit(P,...R){for(let ie of[...Y[P]])ie(...R)}}})();function D($){let Y=[_.on("error",P=>{Y.forEach(R=>R()),$(P)}),_.on("closed",P=>{Y.forEach(R=>R()),$(P)})];return()=>Y.forEach(P=>P())}let te,we=0,et,K=!1,X=0,ge=!1;async function Dt(){clearTimeout(et);let[$,Y]=await(te??(te=new Promise((ie,ae)=>(async()=>{if(K){if(await l(X),!we)return te=void 0,ae({code:1e3,reason:"All Subscriptions Gone"});X++}_.emit("connecting",K);let B=new v(typeof t=="function"?await t():t,ag),Bt,rr;function Ko(){isFinite(s)&&s>0&&(clearTimeout(rr),rr=setTimeout(()=>{B.readyState===v.OPEN&&(B.send(qr({type:Xe.Ping})),_.emit("ping",!1,void 0))},s))}D(ke=>{te=void 0,clearTimeout(Bt),clearTimeout(rr),ae(ke),ke instanceof Pa&&(B.close(4499,"Terminated"),B.onerror=null,B.onclose=null)}),B.onerror=ke=>_.emit("error",ke),B.onclose=ke=>_.emit("closed",ke),B.onopen=async()=>{try{_.emit("opened",B);let ke=typeof n=="function"?await n():n;if(B.readyState!==v.OPEN)return;B.send(qr(ke?{type:Xe.ConnectionInit,payload:ke}:{type:Xe.ConnectionInit},h)),isFinite(d)&&d>0&&(Bt=setTimeout(()=>{B.close(Ke.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},d)),Ko()}catch(ke){_.emit("error",ke),B.close(Ke.InternalClientError,Ud(ke instanceof Error?ke.message:String(ke),"Internal client error"))}};let or=!1;B.onmessage=({data:ke})=>{try{let Se=ug(ke,y);if(_.emit("message",Se),Se.type==="ping"||Se.type==="pong"){_.emit(Se.type,!0,Se.payload),Se.type==="pong"?Ko():u||(B.send(qr(Se.payload?{type:Xe.Pong,payload:Se.payload}:{type:Xe.Pong},h)),_.emit("pong",!1,Se.payload));return}if(or)return;if(Se.type!==Xe.ConnectionAck)throw new Error(`First message cannot be of type ${Se.type}`);clearTimeout(Bt),or=!0,_.emit("connected",B,Se.payload,K),K=!1,X=0;let Jd=new Promise((Qv,_h)=>D(_h));Jd.catch(()=>{}),ie([B,Jd])}catch(Se){B.onmessage=null,_.emit("error",Se),B.close(Ke.BadResponse,Ud(Se instanceof Error?Se.message:String(Se),"Bad response"))}}})())));$.readyState===v.CLOSING&&await Y;let P=()=>{},R=new Promise(ie=>P=ie);return[$,P,new Promise((ie,ae)=>{let B=D(ae);$.readyState!==v.OPEN&&Y.catch(ae),R.then(()=>{if(B(),!we){let Bt=()=>$.close(1e3,"Normal Closure");isFinite(a)&&a>0?(clearTimeout(et),et=setTimeout(()=>{!we&&$.readyState===v.OPEN&&Bt()},a)):Bt()}ie()})})]}function tt($){if(Vd($)&&(Lb($.code)||[Ke.InternalServerError,Ke.InternalClientError,Ke.BadRequest,Ke.BadResponse,Ke.Unauthorized,Ke.SubprotocolNotAcceptable,Ke.SubscriberAlreadyExists,Ke.TooManyInitialisationRequests].includes($.code)))throw $;if(ge)return!1;if(Vd($)&&$.code===1e3)return we>0;if(!c||X>=c||!p($))throw $;return K=!0}r||(async()=>{for(we++;;)try{let[,,$]=await Dt();await $}catch($){try{if(!tt($))return}catch(Y){return o?.(Y)}}})();function $e($,Y){let P=g($),R=!1,ie=!1,ae=()=>{we--,R=!0};return(async()=>{for(we++;;)try{let[B,Bt,rr]=await Dt();if(R)return rr.catch(()=>{}),Bt();let Ko=_.onMessage(P,or=>{if(!R)switch(or.type){case Xe.Next:{Y.next(or.payload);return}case Xe.Error:{ie=!0,R=!0,Y.error(or.payload),ae();return}case Xe.Complete:{R=!0,ae();return}}});B.send(qr({id:P,type:Xe.Subscribe,payload:$},h)),ae=()=>{!R&&B.readyState===v.OPEN&&B.send(qr({id:P,type:Xe.Complete},h)),we--,R=!0,Bt()},await rr.finally(Ko);return}catch(B){if(!tt(B))return}})().then(()=>{ie||Y.complete()}).catch(B=>{Y.error(B)}),()=>{R||ae()}}return{on:_.on,subscribe:$e,iterate($){let Y=[],P={done:!1,error:null,resolve:()=>{}},R=$e($,{next(ae){Y.push(ae),P.resolve()},error(ae){P.done=!0,P.error=ae,P.resolve()},complete(){P.done=!0,P.resolve()}}),ie=(async function*(){for(;;){for(Y.length||await new Promise(B=>P.resolve=B);Y.length;)yield Y.shift();if(P.error)throw P.error;if(P.done)return}})();return ie.throw=async ae=>(P.done||(P.done=!0,P.error=ae,P.resolve()),R(),{done:!0,value:void 0}),ie.return=async()=>(R(),{done:!0,value:void 0}),ie},async dispose(){if(ge=!0,clearTimeout(et),te){let[$]=await te;$.close(1e3,"Normal Closure")}},terminate(){te&&_.emit("closed",new Pa)}}}var Pa=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function Vd(e){return Tn(e)&&"code"in e&&"reason"in e}function Lb(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function Bb(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}var Ub=2e3;function Na(e,t){let[n,r]=W(0),[o,a]=W(!1),[s,u]=W(0);return xt(()=>{let d=!0,c=()=>{d&&(a(!1),setTimeout(()=>d&&u(s+1),Ub))},p=dg({url:`${location.origin.replace(/^http/,"ws")}/graphql?console`,connectionParams:ur,retryAttempts:0}).subscribe({query:e.toString(),variables:t},{next({data:f}){a(!!f),r(m=>m+1)},error:c,complete:c});return()=>{d=!1,a(!1),p()}},[JSON.stringify(t),s,We.value]),{changes:n,live:o&&!We.value}}function $a({rank:e}){return i("td",{class:"rank",children:i("span",{class:e<=3?`medal medal-${e}`:"medal",children:x(e)})})}function Ca({at:e,zone:t}){return i("td",{class:"reached muted",children:bn(e,t,{dateStyle:"medium",timeStyle:"medium"})})}function lg({row:{rank:e,rankYesterday:t}}){if(t===null)return null;let n=x(Math.abs(t-e)),[r,o,a]=e===t?["same","\u2013","Unchanged"]:e<t?["up",`\u25B2${n}`,`Up ${n}`]:["down",`\u25BC${n}`,`Down ${n}`],s=`${a} since yesterday`;return i("span",{class:`arrow ${r}`,role:"img","aria-label":s,title:s,children:o})}function cg({row:{tier:e,nextTier:t},tiers:n}){if(e===null||t===null||t===e)return null;let r=n.indexOf(t)>n.indexOf(e);return i("span",{class:`badge move ${r?"good":"bad"}`,children:[r?"Up":"Down"," to ",i("bdi",{children:t})]})}function er({shown:e,label:t,rows:n,isCohort:r=!1}){let{board:o,place:a,pinned:s}=e,{moderation:u}=U(),d=Zb(),c=n.some(f=>f.segments.length>0),l=n.some(f=>f.rankYesterday!==null),p=!r&&n.some(f=>f.tier!==null);return i("table",{"aria-label":t,children:[i("thead",{children:i("tr",{children:[i("th",{class:"rank",children:"Rank"}),l&&i("th",{class:"movement",children:i("span",{class:"unseen",children:"Since yesterday"})}),i("th",{class:"main",children:"User"}),p&&i("th",{class:"wide-only",children:"Tier"}),c&&i("th",{class:"wide-only",children:"Segments"}),i("th",{class:"number",children:"Score"}),i("th",{class:"reached",children:["Reached (",Ee(o.timeZone),")"]}),u&&i(ft,{})]})}),i("tbody",{ref:d,children:n.map(f=>i("tr",{"data-score":f.score,"aria-current":f.user.id===a.around,children:[i($a,{rank:f.rank}),l&&i("td",{class:"movement",children:i(lg,{row:f})}),i("td",{class:"main",children:i("div",{class:"heading",children:[i(ba,{user:f.user}),i(cg,{row:f,tiers:o.league?.tiers??[]})]})}),p&&i("td",{class:"wide-only",children:i("bdi",{class:"capped",children:f.tier})}),c&&i("td",{class:"wide-only segments",children:f.segments.map(m=>i("a",{href:C({...a,segment:m,offset:null}),children:i("bdi",{children:k(m)})},m))}),i("td",{class:"number score",children:[i("div",{children:x(f.score)}),o.tiebreakers.map(({name:m},g)=>i("small",{children:[i("bdi",{children:m})," ",x(f.tiebreakers[g]??0)]},m))]}),i(Ca,{at:f.reachedAt,zone:o.timeZone}),u&&i("td",{class:"action",children:i(In,{user:f.user,pinned:s,compact:!0})})]},f.user.id))})]})}var Vb=matchMedia("(prefers-reduced-motion: reduce)");function Zb(){let e=G(null),t=G(new WeakMap);return gt(()=>{for(let[n,r]of[...e.current?.rows??[]].entries()){let o=t.current.get(r);t.current.set(r,{index:n,score:r.dataset.score}),!(!o||Vb.matches)&&(o.index!==n&&r.animate({translate:[`0 ${(o.index-n)*100}%`,"0 0"]},{duration:350,easing:"ease-out"}),o.score!==r.dataset.score&&r.animate({"--glow":["100%","0%"]},1200))}}),e}var pt=50,tr=4,mg={ranking:"Ranking",teams:"Teams",cohorts:"Cohorts",results:"Final results"};function Aa(e,t,n,r){let o={ranking:!0,teams:!n&&e.teamPrefix!==null,cohorts:!n&&e.league!==null&&t===e.periods[0],results:!n&&r};return Object.keys(o).filter(a=>o[a])}function Fa(e,t){return e.find(n=>n===t.show)??"ranking"}function fg(e,t){let{around:n=null}=t,r=(o,a)=>e===o&&!n?a:0;return{offset:nt(t),entries:r("ranking",pt),teams:r("teams",pt),cohorts:r("cohorts",tr),aroundUser:e==="ranking"?n:null,cohortOf:e==="cohorts"?n:null,team:e==="teams"?n:null}}function Yr({shown:{pinned:e,place:t,changes:n},userId:r,list:o}){let{moderation:a=!1}=U(),s=M(Ap,{...e,userId:r,moderation:a},{changes:n});if(!s.data)return i(N,{of:s});let u=s.data.user??{id:r};return i("div",{class:"empty stack",children:[i("p",{children:[w(u)," ",Hb(s.data,o,a)]}),i("div",{class:"actions",children:[a&&i(In,{user:u,pinned:e}),i("a",{class:"button",href:C({...t,around:null}),children:"Show everyone"})]})]})}function Hb({user:e,leaderboard:t},n,r){let{standings:o,restriction:a}=t??{};if(o?.entry)return`has rank ${x(o.entry.rank)} overall, but is not in ${n}.`;if(a?.hiding&&a.score!==null)return`is hidden, with a score of ${x(a.score)} here.`;let s=r?"has no entry here.":"has no entry here, or is hidden.";return e?.name?s:`${s} Users are found by their id, not their name.`}function pg(e){let t=e.place.around;return t?i(Qb,{shown:e,userId:t},t):i(Wb,{shown:e})}function Wb({shown:e}){let{place:t,pinned:n,changes:r}=e,o={...n,first:tr+1,offset:nt(t)},a=M(xd,o,{changes:r}),s=a.data?.leaderboard?.standings?.cohorts??[],u=a.data?.asked.offset??0;return i(I,{children:[i(N,{of:a}),i(Xn,{steps:[["First",u>0&&Ie(t,0)],["Previous",u>0&&Ie(t,u-tr)],["Next",s.length>tr&&Ie(t,u+tr)]]}),a.data&&s.length===0&&i("p",{class:"empty",children:"There are no cohorts here."}),s.slice(0,tr).map((d,c)=>i(gg,{shown:e,name:`Cohort ${x(u+c+1)}`,cohort:d},d.id)),i(O,{of:"this view",operations:[[xd,o]]})]})}function Qb({shown:e,userId:t}){let n={...e.pinned,userId:t},r=M(kd,n,{changes:e.changes}),o=r.data?.leaderboard?.standings?.cohort;return i(I,{children:[i(N,{of:r}),r.data&&!o&&i(Yr,{shown:e,userId:t,list:"a cohort"}),o&&i(Xn,{steps:[["All cohorts",Ie(e.place,0)]]}),o&&i(gg,{shown:e,name:`Cohort of ${k(t)}`,cohort:o}),i(O,{of:"this view",operations:[[kd,n]]})]})}function gg({shown:e,name:t,cohort:n}){return i(I,{children:[i("h4",{children:[t," \xB7 ",i("bdi",{children:n.tier})," \xB7 ",j(n.entries.length,"entry","entries")]}),n.entries.length>0&&i(er,{shown:e,label:t,rows:n.entries,isCohort:!0})]})}function hg({list:e,...t}){let{place:n}=t,r=Je(a=>ce({...n,offset:null,around:a.id("around")})),o=Je(async a=>{let s=a.number("row")??1,u=e==="ranking"?await qb(t,s):{data:s-1};u.data===void 0?jo(Go(`Could not find that rank. ${u.problem}`)):ce(Ie(n,u.data))});return i("div",{class:"finder",children:[i("form",{class:"fields row",onSubmit:r,children:[i(q,{label:e==="teams"?"Team id":"Around user",name:"around",follows:n.around??""}),i("button",{type:"submit",children:"Find"})]}),e!=="cohorts"&&i("form",{class:"fields row",onSubmit:o,children:[i(re,{label:e==="ranking"?"From rank":"From position",name:"row",step:1,min:1,max:2147483647,required:!0}),i("button",{type:"submit",children:"Go"})]})]})}async function qb({board:e,pinned:t,segment:n},r){let o=r-1,a=e.ties==="DENSE"?Number.POSITIVE_INFINITY:o;for(;o<a;){let s=Number.isFinite(a)?Math.floor((o+a)/2):o,{data:u,problem:d}=await L(pa,{...t,segment:n,offset:s});if(!u)return{problem:d};let{totalCount:c=0,entries:l}=u.leaderboard?.standings??{},p=l?.nodes[0];p&&p.rank<r?o=s+1:a=s,a=Math.min(a,c)}return{data:o}}var Yb={Upcoming:"These standings have not begun, and take no scores yet.",Open:"Nobody has scored here yet.",Ended:"Nobody scored here.",Final:"Nobody scored here."};function yg({state:e,...t}){let n=t.place.around;return n?i(jb,{shown:t,userId:n},n):i(Gb,{shown:t,state:e})}function Gb({shown:e,state:t}){let{place:n,pinned:r,segment:o,changes:a}=e,s={...r,segment:o,first:pt,offset:nt(n)},u=M(Td,s,{changes:a}),d=u.data?.leaderboard?.standings,c=d?.entries.nodes??[];return i(I,{children:[i(N,{of:u}),d&&c.length===0&&i("p",{class:"empty",children:d.totalCount?`That is past the last of ${j(d.totalCount,"entry","entries")}.`:Yb[t]}),d&&i(nn,{place:n,offset:u.data?.asked.offset??0,size:pt,total:d.totalCount}),c.length>0&&i(er,{shown:e,label:"Ranking",rows:c}),i(O,{of:"this view",operations:[[Td,s]]})]})}function jb({shown:e,userId:t}){let{place:n,pinned:r,segment:o,changes:a}=e,s={...r,segment:o,userId:t},u=M(Dd,s,{changes:a}),d=u.data?.leaderboard?.standings,c=d?.around??[];return i(I,{children:[i(N,{of:u}),d&&c.length===0&&i(Yr,{shown:e,userId:t,list:o?"this segment":"this list"}),d&&c[0]&&i(I,{children:[i(nn,{place:n,offset:c[0].position-1,count:c.length,size:pt,total:d.totalCount}),i(er,{shown:e,label:"Ranking",rows:c})]}),i(O,{of:"this view",operations:[[Dd,s]]})]})}var zb=4;function bg(e){let t=e.place.around;return i(I,{children:[i("p",{class:"muted",children:"Award prizes from these: all rows as they stood when the standings became final. A user who was hidden at that moment is not in them. One who was hidden or removed since leaves a gap, and nobody moves up."}),t?i(Jb,{shown:e,userId:t},t):i(vg,{shown:e,offset:nt(e.place)})]})}function Jb({shown:e,userId:t}){let n=M(Fp,{...e.pinned,userId:t}),r=n.data?.leaderboard?.standings;return i(I,{children:[i(N,{of:n}),r?.finalCount===null&&i(wg,{}),r?.finalCount!=null&&!r.result&&i(Yr,{shown:e,userId:t,list:"the final results"}),r?.result&&i(vg,{shown:e,offset:Math.max(0,r.result.position-1-zb)})]})}function vg({shown:e,offset:t}){let n={...e.pinned,first:pt,offset:t},r=M(Pd,n),{results:o,finalCount:a}=r.data?.leaderboard?.standings??{};return i(I,{children:[i(N,{of:r}),r.data&&!o&&i(wg,{}),o?.length===0&&i("p",{class:"empty",children:["Nobody is in ",a?"these positions":"these results","."]}),i(nn,{place:e.place,offset:r.data?.asked.offset??0,size:pt,total:a??0}),o&&o.length>0&&i(er,{shown:e,label:"Final results",rows:o}),i(O,{of:"this view",operations:[[Pd,n]]})]})}function wg(){return i("p",{class:"empty",children:"An unfinished import holds the results up."})}var Sg={key:"",value:""};function Ma({of:{name:e,avatarUrl:t,attributes:n}}){let[r,o]=W(n??[]);return i(I,{children:[i(pe,{label:"Name",name:"name",defaultValue:e??"",autofocus:!0}),i(q,{label:"Avatar URL",name:"avatarUrl",defaultValue:t??""}),r.map(({key:a,value:s},u)=>i("div",{class:"fields",children:[i(q,{label:`Attribute ${u+1}`,name:"key",defaultValue:a,hint:"Blank: it goes."}),/[\r\n]/.test(s)?i(Ot,{label:`Value ${u+1}`,name:"value",initial:[s]}):i(pe,{label:`Value ${u+1}`,name:"value",defaultValue:s})]},u)),i("button",{type:"button",class:"small",onClick:()=>o([...r,Sg]),children:"Add an attribute"})]})}function Oa(e,t,n){return{...e.edited("name")&&{name:e.text("name")},...e.edited("avatarUrl")&&{avatarUrl:e.id("avatarUrl")||null},...(e.edited("key")||e.edited("value"))&&{attributes:Kb(e,t,n)}}}function Kb(e,t,n){let r=[...n.attributes??[]];for(let o of e.all("key").keys()){let a=t.attributes?.[o]??Sg,[s,u]=["key","value"].map(l=>e.edited(l,o)?e.all(l)[o]:void 0);if(s===void 0&&u===void 0)continue;let d=r.find(l=>l.key===a.key&&l.value===a.value)??r.find(l=>l.key===a.key)??r.find(l=>l.key===s),c={key:s??a.key,value:u??d?.value??a.value};r.splice(d?r.indexOf(d):r.length,1,...c.key?[c]:[])}return r}function _g({team:e,pinned:t}){async function n(){let{data:r,problem:o}=await L(Qo,{...t,teamId:e.id}),a=r?.leaderboard?.standings?.team?.team;return o||!a?{problem:o??"The team is no longer in these standings."}:{data:a}}return i(E,{label:"Save",document:Ep,readFirst:n,variables:(r,o=e)=>({input:{id:e.id,...Oa(r,e,o)}}),done:({updateTeams:[r]},{input:o})=>{let a=w(r?.team??e);return Object.keys(o).length>1?`Saved the profile of ${a}.`:V(`Nothing to change in ${a}.`)},children:[i("p",{class:"muted",children:"A team has one profile on all leaderboards."}),i(Ma,{of:e})]})}function Ig(e){let t=e.place.around;return t?i(ev,{shown:e,teamId:t},t):i(Xb,{shown:e})}function Xb({shown:e}){let{board:t,place:n,pinned:r,changes:o}=e,a={...r,first:pt,offset:nt(n)},s=M(Nd,a,{changes:o}),{teams:u,teamCount:d}=s.data?.leaderboard?.standings??{};return i(I,{children:[i(N,{of:s}),u?.length===0&&i("p",{class:"empty",children:d?`That is past the last of ${j(d,"team")}.`:`No team has a score here. A user's team is their segment that starts with \u201C${t.teamPrefix}\u201D.`}),i(nn,{place:n,offset:s.data?.asked.offset??0,size:pt,total:d??0}),u&&u.length>0&&i(Tg,{shown:e,rows:u}),i(O,{of:"this view",operations:[[Nd,a]]})]})}function ev({shown:e,teamId:t}){let n={...e.pinned,teamId:t},r=M(Qo,n,{changes:e.changes}),o=r.data?.leaderboard?.standings?.team;return i(I,{children:[i(N,{of:r}),i(Xn,{steps:[["All teams",Ie(e.place,0)]]}),r.data&&!o&&i("p",{class:"empty",children:["No team with the id ",k(t)," has a score here."]}),o&&i(Tg,{shown:e,rows:[o]}),i(O,{of:"this view",operations:[[Qo,n]]})]})}function Tg({shown:{board:e,place:t,pinned:n},rows:r}){let{profiles:o}=U();return i("table",{"aria-label":"Teams",children:[i("thead",{children:i("tr",{children:[i("th",{class:"rank",children:"Rank"}),i("th",{class:"main",children:"Team"}),i("th",{class:"number",children:"Score"}),i("th",{class:"reached",children:["Reached (",Ee(e.timeZone),")"]}),o&&i(ft,{})]})}),i("tbody",{children:r.map(({rank:a,score:s,reachedAt:u,team:d})=>{let c=C({...Ie(t,0),show:null,segment:d.id}),l=`Edit ${w(d)}`;return i("tr",{children:[i($a,{rank:a}),i("td",{class:"main",children:i(tn,{id:d.id,name:d.name,imageUrl:d.avatarUrl,link:c})}),i("td",{class:"number score",children:i("div",{children:x(s)})}),i(Ca,{at:u,zone:e.timeZone}),o&&i("td",{class:"action",children:i(H,{label:"Edit",class:"small","aria-label":l,title:l,children:i(_g,{team:d,pinned:n})})})]},d.id)})})]})}function Dg({standingsId:e,shown:t,state:n}){let{board:r,place:o,pinned:a,segment:s}=t,u=Aa(r,a.period,s,n==="Final"),d=Fa(u,o);function c(l){let p=l==="teams"==(d==="teams")?o.around:null;return C({...o,show:l,offset:null,around:p})}return i(I,{children:[u.length>1&&i("nav",{class:"tabs","aria-label":"Lists",children:u.map(l=>i("a",{href:c(l),"aria-current":l===d&&"page",children:mg[l]},l))}),n==="Final"&&(d==="ranking"||d==="cohorts")&&i("p",{class:"warning",children:["Do not award prizes from this list, as hiding, showing or removing a user still moves the others. Use"," ",i("a",{href:C({...o,segment:null,show:"results",offset:null}),children:"the final results"}),"."]}),n==="Open"&&u.includes("cohorts")&&d!=="teams"&&i("p",{class:"muted",children:"The moves up and down are those that the places would lead to now."}),i(hg,{...t,list:d}),i("div",{id:"list",class:"stack",tabIndex:-1,children:[d==="ranking"&&i(yg,{...t,state:n},e),d==="teams"&&i(Ig,{...t},e),d==="cohorts"&&i(pg,{...t},e),d==="results"&&i(bg,{...t},e)]})]})}var zo=new Map,Zd=xg();function xg(){return crypto.getRandomValues(new BigUint64Array(2)).join("-")}function kg(e){return zo.get(JSON.stringify(e))??Zd}function Pg(e){zo.has(JSON.stringify(e))||(zo.set(JSON.stringify(e),Zd),Zd=xg())}function Ng(e){for(let[t,n]of zo)n===e&&zo.delete(t)}var tv={ADD:"is added to the user's total",SET:"replaces the user's",BEST:"counts if it is the user's best"};function Cg({board:e,period:t,segment:n,isLate:r}){let{moderation:o=!1}=U(),a=lr(e.periods.map(Ag)),s=p=>e.teamPrefix!==null&&p.startsWith(e.teamPrefix);function u(p){return{leaderboardId:e.id,userId:p.id("userId"),score:p.number("score")??0,tiebreakers:e.tiebreakers.length?p.all("tiebreaker").map(Number):void 0,segments:p.ids("segments"),at:p.instant("at",e.timeZone)??void 0,metadata:p.text("metadata")??void 0,joins:p.checked("joins")?n:null}}async function d(p){let{userId:f,segments:m,joins:g,at:h}=u(p);if(!g||m.length)return{data:[]};let{data:y,problem:b}=await Sa(e,{userId:f,at:$g(h),moderation:o});if(!y)return{problem:b};let v="Give all their segments under More, or clear the checkbox.";return y.isHidden?{problem:`A hidden user's segments do not show. ${v}`}:!y.ofEntries&&!o?{problem:`This key cannot tell whether ${k(f)} is new here, or hidden. ${v}`}:{data:(y.ofEntries??y.own).filter(_=>!(s(_)&&s(g)))}}function c(p,f=[]){let{joins:m,segments:g,...h}=u(p),y=[...new Set([...f,...g,...m?[m]:[]])].sort(),b={...h,segments:y.length?y:void 0,idempotencyKey:kg(u(p))};return{input:b,userId:b.userId,period:t,at:$g(b.at)}}let l=i(en,{label:"Made at",name:"at",zone:e.timeZone,required:r,hint:r?"The standings on screen are not open, so say when the score was made.":"Blank: now."});return i(E,{label:"Submit",document:Op,readFirst:p=>(Pg(u(p)),d(p)),variables:c,done:({submitScore:p},{input:f})=>(Ng(f.idempotencyKey??""),nv(e,t,f,p)),children:[i("p",{class:"muted",children:["The score ",tv[e.operator]," in the ",a," standings",r&&", but skips any that are final, settled or expired","."]}),i(q,{label:"User id",name:"userId",required:!0,autofocus:!0}),i("div",{class:"fields",children:[i(re,{label:"Score",name:"score",required:!0}),e.tiebreakers.map(({name:p})=>i(re,{label:p,name:"tiebreaker",required:!0},p))]}),r&&l,n&&i(Et,{label:`Put the entry in ${k(n)}, ${s(n)?"in place of any other team":"beside its other segments"}`,name:"joins",defaultChecked:!0}),i("details",{children:[i("summary",{children:"More"}),i("div",{class:"stack",children:[!r&&l,i(Ot,{label:"Segments",name:"segments",hint:"One on each line, in place of the entry's. Blank: an entry keeps its own, and a new one takes the user's."}),i(pe,{label:"Metadata",name:"metadata",hint:"Whoever can read the leaderboard can read it."})]})]})]})}function $g(e){return fe(e,new Date().toISOString())?e:void 0}function nv(e,t,n,r){let{standings:o}=r.leaderboard,a=o?.entry,s=`${x(n.score)} for ${w(a?.user??{id:String(n.userId)})}`,u=r.replayed?`${s} had reached ${w(e)} already, and counts once.`:`Submitted ${s} to ${w(e)}.`;if(!o)return V(`${u} It skipped the ${Ag(t)} standings of that time, which have expired.`);let d=`the ${_n(o,e.timeZone)}`,c=t===e.periods[0];if(o.results||c&&a&&!r.entry)return V(`${u} It skipped ${d}, which take no more scores, and counts in the other periods. Do not repeat it.`);if(!a)return V(`${u} They do not show in ${d}: they are hidden, or those standings are settled.`);let l=`rank ${x(a.rank)} overall, with ${x(a.score)}, in ${d}`,p=n.segments?` The entry is in ${lr(a.segments.map(k))}.`:"",f=e.operator!=="ADD"&&x(a.score)!==x(n.score);return!r.replayed&&(c?!r.changed:f)?V(`${u} It did not change their score: still ${l}.${p}`):`${u} Now ${l}.${p}`}function Ag(e){return e.toLowerCase().replace("_","-")}var Fg=320,Hd=190,rv=6.7,Wd=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3}).format;function Mg({points:e,marks:t}){let n=e.map(({score:g})=>g),r=Math.min(...n),o=Math.max(...n),a=e.at(-1)?.position??1,s=[...new Set([r,(r+o)/2,o])],u=new Set(s.map(Wd)).size===s.length?Wd:x,c={left:rv*Math.max(...s.map(g=>u(g).length))+10,right:Fg-12,top:20,bottom:Hd-36},l=g=>c.left+(c.right-c.left)*Math.log(g)/Math.log(a),p=g=>{let h=o===r?.5:(g-r)/(o-r);return c.bottom-(c.bottom-c.top)*h},f=e.map(({position:g,score:h})=>`${l(g)},${p(h)}`).join(" "),m=Array.from({length:String(a).length},(g,h)=>10**h);return i("svg",{class:"chart",viewBox:`0 0 ${Fg} ${Hd}`,role:"img",children:[i("title",{children:`Scores between ${x(r)} and ${x(o)}, by position`}),s.map(g=>i("g",{children:[i("line",{class:"grid",x1:c.left,x2:c.right,y1:p(g),y2:p(g)}),i("text",{x:c.left-7,y:p(g)+3.5,"text-anchor":"end",children:u(g)})]},g)),m.map(g=>i("text",{x:l(g),y:c.bottom+16,"text-anchor":"middle",children:Wd(g)},g)),i("text",{x:(c.left+c.right)/2,y:Hd-4,"text-anchor":"middle",children:"Position, on a logarithmic scale"}),i("polygon",{class:"area",points:`${c.left},${c.bottom} ${f} ${c.right},${c.bottom}`}),i("polyline",{class:"curve",points:f}),t.map(({label:g,point:h})=>h&&i("g",{transform:`translate(${l(h.position)})`,children:[i("line",{class:"mark",y1:c.top-4,y2:c.bottom}),i("circle",{cy:p(h.score),r:3.5}),i("text",{y:c.top-9,"text-anchor":"middle",children:g.replace("Top ","")})]},g))]})}var Qd=[1,10,50];function qd(e,t){return Math.floor(t*e/100)}function ov(e){let t=(r,o)=>Array.from({length:r},(a,s)=>Math.round(o((s+1)/r))),n=[...t(10,r=>r*10),...t(30,r=>e**r),...t(20,r=>e*r),...Qd.map(r=>qd(r,e))];return[...new Set(n)].filter(r=>r>=1&&r<=e).sort((r,o)=>r-o)}async function Og({pinned:e,segment:t}){let n={...e,segment:t},r=await L(pa,n);if(!r.data)return{problem:r.problem};let o=r.data.leaderboard?.standings?.totalCount??0;if(o===0)return{data:{total:o,points:[]}};let a=ov(o).map(l=>`p${l}: entries(first: 1, offset: ${l-1}) { ...Point }`),s=new S(`
query Spread($id: ID!, $period: Period, $at: DateTime, $segment: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      ${a.join(`
      `)}
    }
  }
}
fragment Point on EntryConnection { nodes { position score } }`),{data:u,problem:d}=await L(s,n),c=Object.values(u?.leaderboard?.standings??{}).flatMap(({nodes:l})=>l);return{data:u&&{total:o,points:c,document:s},problem:d}}function Eg(e){let{place:t,pinned:n,segment:r}=e,o=an("",()=>Og(e)),{total:a=0,points:s=[],document:u}=o.data??{},d=Qd.map(l=>({label:`Top ${l}%`,point:s.find(({position:p})=>p===qd(l,a))})),c=[{label:"Best",point:s[0]},...d,{label:"Worst",point:s.at(-1)}];return i("section",{class:"card","aria-labelledby":"spread",children:[i("div",{class:"heading",children:[i("h3",{id:"spread",children:"Spread of scores"}),o.data&&i("span",{class:"muted",children:j(a,"entry","entries")})]}),i(N,{of:o}),s.length>1&&i(Mg,{points:s,marks:d}),s.length>0&&i("table",{class:"figures","aria-label":"Cut-offs",children:[i("thead",{children:i("tr",{children:[i("th",{children:"Cut-off"}),i("th",{class:"number",children:"Position"}),i("th",{class:"number",children:"Score"})]})}),i("tbody",{children:c.map(({label:l,point:p})=>i("tr",{children:[i("th",{scope:"row",children:p?i("a",{href:C(Ie({...t,show:null},p.position-1)),onClick:iv,children:l}):l}),i("td",{class:"number muted",children:p?x(p.position):"Too few entries"}),i("td",{class:"number score",children:p&&x(p.score)})]},l))})]}),u&&i(O,{of:"this chart",operations:[[u,{...n,segment:r}]]})]})}function iv(){let e=document.getElementById("list");e?.focus({preventScroll:!0}),Od(e)}function Rg({board:e,place:t,period:n,standings:r,state:o}){let a=f=>({...t,offset:null,...f}),s=r&&Kp(r,e.timeZone),u=sa(s,e.timeZone).slice(0,10),d=Je(f=>{let m=f.text("day"),g=da(e.dayStartsAtHour),h=m&&m!==u?ua(`${m}T${g}`,e.timeZone):t.at,y=f.id("segment");ce(a({at:h,segment:y,...y&&t.show==="teams"&&{show:null,around:null}}))}),c=r?.endsAt,l=s&&!(e.startsAt&&fe(s,e.startsAt)),p=c&&(o==="Ended"||o==="Final")&&!fe(e.endsAt,c);return i("form",{class:"fields row",onSubmit:d,children:[i(la,{label:"Period",options:Kn(e.periods),value:n,onPick:f=>ce(a({period:f,at:null}))}),n!=="ALL_TIME"&&i(pe,{label:`${n==="ROLLING"?"Last day":"Day"} (${Ee(e.timeZone)})`,name:"day",type:"date",max:"9999-12-30",follows:u}),i(q,{label:"Segment",name:"segment",placeholder:"All",follows:t.segment??""}),i("button",{type:"submit",children:"Show"}),n!=="ALL_TIME"&&i(Md,{label:"Earlier and later standings",steps:[["Earlier",l?a({at:ze(s,-1)}):void 0],["Later",p?a({at:c}):void 0],["Latest",!!t.at&&a({at:null})]]})]})}function Lg({board:e,place:t}){let{scores:n}=U(),r=G(null),o=e.periods.find(v=>v===t.period)??e.periods[0]??"ALL_TIME",a={id:e.id,period:o,segment:t.segment??null},s={...a,...fg(Fa(Aa(e,o,a.segment,!1),t),t)},{changes:u,live:d}=Na(_d,s),c={...a,at:t.at??null},l=M(Id,c,{changes:u}),{leaderboard:p,now:f,asked:m}=l.data??{},g=p?.standings??void 0,h=g&&f?Da(e,g,f):void 0,y=m?.segment?String(m.segment):null,b=g&&{board:e,place:t,pinned:Sn(e.id,g),segment:y,changes:u};return i("div",{class:"columns",children:[i("section",{class:"card",children:[i(Rg,{board:e,place:t,period:o,standings:g,state:h}),i(N,{of:l}),l.data&&!g&&i("p",{class:"empty",children:["There are no such standings: they have expired, or lie outside the leaderboard's dates."," ",i("a",{href:C({page:"standings",id:e.id,period:o}),children:"Show the latest"})]}),b&&h&&i(I,{children:[i("div",{class:"summary",children:[i("div",{class:"heading start",children:[i("h3",{children:[_n(g,e.timeZone),y&&i("bdi",{children:[" in ",k(y)]})]}),i(Zr,{state:h}),h==="Open"&&i(wa,{when:d}),n&&(h==="Open"||h==="Ended")&&i(H,{label:"Submit a score",class:"primary end",title:`Score on ${w(e)}`,children:i(Cg,{board:e,period:g.period,segment:y,isLate:h!=="Open"})})]}),i("p",{class:"muted",children:av(e,g,h)})]}),i("button",{type:"button",class:"small stacked-only",onClick:()=>r.current?.scrollIntoView(),children:"Skip to the spread of scores"}),i(Dg,{standingsId:g.id,shown:b,state:h})]})]}),i("div",{ref:r,class:"stack",children:[b&&i(Eg,{...b},g.id),i("section",{class:"card",children:i(O,{of:"picking and following these standings",operations:[[Id,c],[_d,s]]})})]})]})}function av(e,{startsAt:t,endsAt:n,finalAt:r},o){let a=e.timeZone,u=[["From",e.startsAt&&fe(t,e.startsAt)?e.startsAt:t],["Until",n&&fe(e.endsAt,n)?e.endsAt:n],[o==="Final"?"Final since":"Final from",r]].flatMap(([d,c])=>c?`${d} ${bn(c,a)}`:[]);return u.length?`${u.join(" \xB7 ")} (${Ee(a)})`:""}function Ea({board:e}){return i(H,{label:"Delete\u2026",title:`Delete ${w(e)}?`,children:i(sv,{board:e})})}function sv({board:e}){return i(E,{label:"Delete for good",danger:!0,document:kp,repeatTakes:"a leaderboard created under this id since",variables:()=>({id:e.id}),done:({deleteLeaderboard:{deletedId:t}})=>(ce({page:"leaderboards"},{replace:!0}),t?`Deleted ${w(e)}.`:V(`${w(e)} is gone already.`)),children:[i("p",{children:"These go, and cannot be brought back. Profiles stay."}),i("ul",{children:[e.periods?.map(t=>i(uv,{id:e.id,period:t},t)),!e.periods&&i("li",{children:"All its standings"}),i("li",{children:["Its settings, final results, bans and hidings",e.league&&", and every user's tier"]})]})]})}function uv({id:e,period:t}){let n=M(Dp,{id:e,period:t}).data?.leaderboard?.standings,r=n?j(n.totalCount,"entry","entries"):"all entries";return i("li",{children:[Ce(t),": ",r,t!=="ALL_TIME"&&" in the latest standings, and all earlier standings"]})}async function Jo(e){let{data:t,problem:n="The leaderboard has expired or was deleted."}=await L(wn,{id:e});return t?.leaderboard?{data:{board:t.leaderboard,now:t.now}}:{problem:n}}function Gr(e,{expiresAt:t,timeZone:n}){return t?`${e} It will be deleted on ${oe(t,n)}.`:e}var Yd=3;function dv({board:e,now:t}){let n=Yd-(e.finalAfterSeconds??Yd);return ze(t,Math.max(0,n)*1e3)}function Bg(e){return i(H,{label:"End now\u2026",title:`End ${w(e.board)} now?`,children:i(lv,{...e})})}function lv({board:e,now:t}){let{retentionSeconds:n}=e;async function r(){let o=await Jo(e.id),a=o.data?.board??e;return a.status==="ENDED"?{problem:"It has ended already."}:a.retentionSeconds!==n||a.finalAfterSeconds!==e.finalAfterSeconds?{problem:"Its settings have changed meanwhile. Open this again to see what ending it does now."}:o}return i(E,{label:"End it",danger:!0,document:ma,readFirst:r,variables:(o,a={board:e,now:t})=>({input:{id:e.id,endsAt:dv(a),deleteExpired:n===0}}),done:({updateLeaderboard:{leaderboard:o}})=>Gr(`Ended ${w(o)} as of ${oe(o.endsAt??t,e.timeZone)}.`,o),children:[i("p",{children:["It then takes only late scores and corrections. ",cv(e)]}),n!==null&&i("p",{class:"warning",children:["The whole leaderboard will be deleted ",n?`in ${Ze(n)}`:"at once",", with all its standings and results, as its retention is then over."]})]})}function cv({finalAfterSeconds:e}){return e===null?"A later end opens it again.":`Its standings become final ${e<Yd?"within seconds":`in ${Ze(e)}`}, and it cannot be opened again after that.`}var Ra={ADD:"Is added to the total",SET:"Replaces the score",BEST:"Counts if it is the best"},La={FIRST_TO_REACH:"First to reach: 1, 2, 3, 4",SHARED:"Shared: 1, 2, 2, 4",DENSE:"Dense: 1, 2, 2, 3"},rn={RESTRICTED:"Users whose token lists it",SIGNED_IN:"Any signed-in user",PUBLIC:"Anyone"};function Ug(e,t,n){let r=a=>e.edited(a)?e.number(a):n?.[a]??null,o={min:r("min"),max:r("max"),perMinute:r("perMinute")};return{name:e.text("name"),startsAt:e.instant("startsAt",t),endsAt:e.instant("endsAt",t),finalAfterSeconds:e.seconds("finalAfterSeconds"),retentionSeconds:e.seconds("retentionSeconds"),visibility:e.choice("visibility"),cacheSeconds:e.number("cacheSeconds"),clientWrites:e.checked("clientWrites"),rankMovement:e.checked("rankMovement"),limits:Object.values(o).some(a=>a!==null)?o:null}}function Vg(e){let t=e.id("timeZone"),n=e.all("tiebreakerOrder"),r=e.ids("tiers"),o=a=>e.number(a)??0;return{id:e.id("id"),operator:e.choice("operator"),order:e.choice("order"),ties:e.choice("ties"),tiebreakers:e.all("tiebreaker").map((a,s)=>({name:a.trim(),order:n[s]??"HIGHEST_FIRST"})).filter(({name:a})=>a),periods:[...new Set(e.all("period"))],timeZone:t,dayStartsAtHour:o("dayStartsAtHour"),weekStartsOn:e.choice("weekStartsOn"),seasonDays:e.number("seasonDays"),rollingDays:e.number("rollingDays"),teamPrefix:e.id("teamPrefix")||null,...Ug(e,t),league:r.length?{tiers:r,size:o("size"),promote:o("promote"),demote:o("demote")}:null}}function Gd(e,t){let{limits:n,...r}=Ug(e,t.timeZone,t.limits);return{id:t.id,...Object.fromEntries(Object.entries(r).filter(([o])=>e.edited(o))),limits:["min","max","perMinute"].some(o=>e.edited(o))?n:void 0}}function Zg({board:e}){let{league:t}=e,n=e.tiebreakers.map(({name:r,order:o})=>`${r} (${Ce(o).toLowerCase()})`);return i(Vr,{rows:[["A new score",Ra[e.operator]],["Order",Ce(e.order)],["Ties",La[e.ties]],["Tiebreakers",n.join(", ")||"None"],["Periods",e.periods.map(Ce).join(", ")],["Time zone",e.timeZone],["Days start at",da(e.dayStartsAtHour)],["Weeks start on",Ce(e.weekStartsOn)],["A season lasts",e.seasonDays?`${e.seasonDays} days`:null],["A window holds",e.rollingDays?`${e.rollingDays} days`:null],["League",t?t.tiers.join(", "):"None"],["Cohorts",t&&`${t.size} seats, ${t.promote} promoted, ${t.demote} demoted`],["Team prefix",e.teamPrefix]]})}var Hg=["ALL_TIME","DAILY","WEEKLY","MONTHLY","SEASON","ROLLING"],Wg=["HIGHEST_FIRST","LOWEST_FIRST"],mv=["MONDAY","TUESDAY","WEDNESDAY","THURSDAY","FRIDAY","SATURDAY","SUNDAY"];function jr({board:e}){let[t,n]=W("UTC"),[r,o]=W([]);return i(I,{children:[i("div",{class:"fields",children:[!e&&i(q,{label:"Id",name:"id",required:!0,hint:"What your code calls it. It cannot change."}),i(pe,{label:"Name",name:"name",defaultValue:e?.name??"",hint:"For display. Optional."})]}),i(fv,{board:e}),!e&&i(pv,{}),!e&&i(gv,{chosen:r,onPeriods:o,onZone:n}),i(hv,{board:e,zone:e?.timeZone??t,hasSeasons:(e?.periods??r).includes("SEASON")}),i(yv,{board:e}),!e&&i(bv,{}),!e&&i(vv,{})]})}function fv({board:e}){return i("fieldset",{children:[i("legend",{children:"Readers"}),i("div",{class:"fields",children:[i(Rt,{label:"Visible to",name:"visibility",options:Object.entries(rn),initial:e?.visibility??"SIGNED_IN"}),i(re,{label:"Seconds in a cache",name:"cacheSeconds",step:1,min:1,max:3600,initial:e?.cacheSeconds,hint:"How long a CDN may keep what anyone can read. Blank: not at all."})]}),i(Et,{label:"Arrows: keep each entry's rank of yesterday",name:"rankMovement",defaultChecked:e?.rankMovement})]})}function pv(){return i("fieldset",{children:[i("legend",{children:"Ranking"}),i("div",{class:"fields",children:[i(Rt,{label:"A new score",name:"operator",options:Object.entries(Ra)}),i(Rt,{label:"Order",name:"order",options:Kn(Wg)}),i(Rt,{label:"Ties",name:"ties",options:Object.entries(La)})]}),i("details",{children:[i("summary",{children:"Tiebreakers, which separate equal scores"}),[1,2,3].map(e=>i("div",{class:"fields",children:[i(pe,{label:`Tiebreaker ${e}`,name:"tiebreaker"}),i(Rt,{label:`Order of tiebreaker ${e}`,name:"tiebreakerOrder",options:Kn(Wg)})]},e))]})]})}function gv({chosen:e,onPeriods:t,onZone:n}){return i("fieldset",{onInput:({currentTarget:{form:r}})=>r&&t(new vn(r).all("period")),children:[i("legend",{children:"Periods"}),i("div",{class:"fields",children:[i(Rt,{label:"Main period",name:"period",options:Kn(Hg),hint:"Shown by default, and played by a league."}),i("fieldset",{class:"checks",children:[i("legend",{children:"Scores also count toward"}),Hg.map(r=>i(Et,{label:Ce(r),name:"period",value:r},r))]})]}),i("div",{class:"fields",children:[e.includes("SEASON")&&i(re,{label:"Days in a season",name:"seasonDays",step:1,min:2,max:366,required:!0,initial:28}),e.includes("ROLLING")&&i(re,{label:"Days in a rolling window",name:"rollingDays",step:1,min:2,max:31,required:!0,initial:7,hint:"Today included. Each score is stored once for each of them."})]}),i("div",{class:"fields",children:[i(q,{label:"Time zone",name:"timeZone",list:"zones",required:!0,defaultValue:"UTC",onInput:r=>n(r.currentTarget.value.trim())}),i("datalist",{id:"zones",children:Intl.supportedValuesOf("timeZone").map(r=>i("option",{value:r},r))}),i(re,{label:"Days start at hour",name:"dayStartsAtHour",step:1,min:0,max:23,initial:0}),i(Rt,{label:"Weeks start on",name:"weekStartsOn",options:Kn(mv)})]})]})}function hv({board:e,zone:t,hasSeasons:n}){let r=e&&e.status!=="UPCOMING",o=n?"Seasons are counted from this day.":"Blank: at once.",a=e?.finalAfterSeconds!=null;return i("fieldset",{children:[i("legend",{children:"Dates"}),i("div",{class:"fields",children:[i(en,{label:"Starts",name:"startsAt",zone:t,initial:e?.startsAt,disabled:r,required:n,hint:r?"Fixed, since it has begun.":o}),i(en,{label:"Ends",name:"endsAt",zone:t,initial:e?.endsAt,hint:"Blank: never."})]}),i("div",{class:"fields",children:[i(Ho,{label:"Final after",name:"finalAfterSeconds",initial:e?.finalAfterSeconds,disabled:a,hint:`How long ended standings take late scores and corrections. ${a?"Fixed, since it was set.":"Can be set once. Blank: never final."}`}),i(Ho,{label:"Retention",name:"retentionSeconds",initial:e?.retentionSeconds,hint:"How long ended standings are kept. This long after its end, the whole leaderboard is deleted. Blank: for good."})]})]})}function yv({board:e}){return i("fieldset",{children:[i("legend",{children:"Limits"}),i("div",{class:"fields",children:[i(re,{label:"Lowest score",name:"min",initial:e?.limits?.min}),i(re,{label:"Highest score",name:"max",initial:e?.limits?.max}),i(re,{label:"Scores a minute, per user",name:"perMinute",step:1,initial:e?.limits?.perMinute})]}),i(Et,{label:"Users may submit their own scores",name:"clientWrites",defaultChecked:e?.clientWrites})]})}function bv(){return i("fieldset",{children:[i("legend",{children:"Teams"}),i(q,{label:"Team prefix",name:"teamPrefix",hint:"A user's team is their segment that starts with this, such as \u201Cguild:\u201D. Only where scores are added. Blank: no teams."})]})}function vv(){return i("fieldset",{children:[i("legend",{children:"League"}),i(Ot,{label:"Tiers",name:"tiers",hint:"One on each line, lowest first. Blank: no league."}),i("div",{class:"fields",children:[i(re,{label:"Seats in a cohort",name:"size",step:1,required:!0,initial:30}),i(re,{label:"Promoted",name:"promote",step:1,required:!0,initial:5}),i(re,{label:"Demoted",name:"demote",step:1,required:!0,initial:5})]})]})}function Qg(e,{board:t,now:n}){let{retentionSeconds:r=t.retentionSeconds,endsAt:o=t.endsAt}=e,a=o&&r!==null?ze(o,r*1e3):null;if(fe(a,n))return{warnings:["The whole leaderboard is deleted at once, as its end is then past its retention."],deletesAtOnce:!0};let s=[],d=r!==null&&r<(t.retentionSeconds??Number.POSITIVE_INFINITY)&&t.periods.some(l=>l!=="ALL_TIME");if(d){let l=oe(ze(n,-r*1e3),t.timeZone);s.push(`Standings that ended before ${l} are deleted at once, with their results. Each later one goes ${Ze(r)} after it ends.`)}a&&!fe(t.expiresAt,a)&&s.push(`The whole leaderboard will be deleted on ${oe(a,t.timeZone)}, with all its standings and results, as its retention is then over.`),e.endsAt&&fe(e.endsAt,n)&&s.push(`It ends as of ${oe(e.endsAt,t.timeZone)}. It takes no more scores, and standings that begin later are out of reach.`),e.finalAfterSeconds!=null&&t.finalAfterSeconds===null&&s.push(`Standings become final ${Ze(e.finalAfterSeconds)} after they end, and older ones at once. They then take no scores or corrections, and this setting can never change.`);let c=Object.keys(rn);return e.visibility&&c.indexOf(e.visibility)>c.indexOf(t.visibility)&&s.push(`${rn[e.visibility]} can then read its names, scores and metadata, past ones too.`),{warnings:s,deletesAtOnce:d}}function qg({board:e}){let t=G(null),n=G(new Set).current;async function r(a){n.clear();let s=await Jo(e.id);if(!s.data)return s;let{warnings:u,deletesAtOnce:d}=Qg(Gd(a,s.data.board),s.data);if(u.length===0)return s;if(!await Ur(`Change ${w(e)}?`,u))return{};let{data:c,problem:l}=await Jo(e.id);return{data:c&&{...c,deleteExpired:d},problem:l}}function o(){let a=[...n].map(s=>({field:s,value:s.value,checked:s.checked}));t.current?.form?.reset();for(let{field:s,...u}of a)Object.assign(s,u)}return i(E,{label:"Save",document:ma,readFirst:r,variables:(a,s)=>({input:{...Gd(a,s?.board??e),deleteExpired:s?.deleteExpired}}),done:({updateLeaderboard:a},{input:s},{now:u})=>(o(),wv(s,a.leaderboard,u)),children:i("fieldset",{ref:t,class:"stack plain",onInput:a=>n.add(a.target),children:i(jr,{board:e})})})}function wv({id:e,...t},n,r){let o=w(n);return fe(n.expiresAt,r)?`${o} is past its retention, and is deleted.`:Object.values(t).every(a=>a===void 0)?V(`Nothing to change in ${o}.`):Gr(`Saved the settings of ${o}.`,n)}function Yg({board:e,now:t}){let{management:n}=U();return i("div",{class:"columns even",children:[i("section",{class:"card",children:[i("h3",{children:n?"Change":"Changing these needs the API key"}),n?i(qg,{board:e}):i("fieldset",{class:"stack plain",disabled:!0,children:i(jr,{board:e})})]}),i("div",{class:"stack",children:[i("section",{class:"card",children:[i("h3",{children:"Fixed at creation"}),i(Zg,{board:e}),i(O,{of:"this view",operations:[[wn,{id:e.id}]]})]}),n&&i("section",{class:"card",children:i("div",{class:"heading",children:[i("h3",{children:e.status==="OPEN"?"End or delete it":"Delete it"}),i("div",{class:"actions",children:[e.status==="OPEN"&&i(Bg,{board:e,now:t}),i(Ea,{board:e})]})]})})]})]})}function Gg({id:e,place:t}){let{moderation:n,management:r}=U(),o=M(wn,{id:e});if(!o.data)return i("div",{class:"stack",children:[i(N,{of:o}),o.code==="INTERNAL"&&r&&i(Ea,{board:{id:e}})]});let{leaderboard:a,now:s}=o.data;if(!a)return i(Iv,{id:e});let u=Ta(a,s),d=t.page==="restrictions"&&!n?"standings":t.page,c=(l,p)=>i("a",{href:C({page:l,id:e}),"aria-current":l===d&&"page",children:p});return i(I,{children:[i("div",{class:"page-head",children:[i("div",{class:"heading start",children:[i("h2",{class:"title",children:i("bdi",{children:a.name||k(e)})}),i(Zr,{state:u})]}),i("div",{class:"heading start",children:[i("p",{class:"muted",children:[i("bdi",{class:"id",children:k(e)})," ",_v(a,u)]}),i("p",{class:"terms",children:[i("span",{class:a.visibility==="PUBLIC"?"badge accent":"badge",children:Sv(a)}),a.expiresAt&&i("span",{class:"badge warning",children:["Will be deleted on ",oe(a.expiresAt,a.timeZone)]})]})]}),i("nav",{class:"tabs","aria-label":"Leaderboard",children:[c("standings","Standings"),n&&c("restrictions","Restricted users"),c("settings","Settings")]}),i(N,{of:o})]}),d==="standings"&&i(Lg,{board:a,place:{...t,page:d}}),d==="restrictions"&&i(ig,{board:a,place:t}),d==="settings"&&i(Yg,{board:a,now:s})]})}function Sv({visibility:e,cacheSeconds:t}){let n=`Visible to ${rn[e].toLowerCase()}`;return e==="PUBLIC"?t?`${n}, and cached for ${Ze(t)}`:n:Qe.value?n:`${n}, but in open mode to anyone`}function _v(e,t){let n=(r,o)=>o?`${r} ${oe(o,e.timeZone)}. `:"";return t==="Upcoming"?n("Opens",e.startsAt)+n("Ends",e.endsAt):t==="Open"?n("Ends",e.endsAt):n("Ended",e.endsAt)+n(t==="Final"?"Final since":"Becomes final",Rd(e))}function Iv({id:e}){return i("section",{class:"card narrow",children:[i("h2",{children:"No such leaderboard"}),i("p",{children:[i("bdi",{class:"bare-id",children:k(e)})," has expired, was deleted or was never created. It shows here as soon as it exists."]}),i("a",{href:C({page:"leaderboards"}),children:"All leaderboards"})]})}function Ba({isFirst:e=!1}){return U().management?i("section",{class:"card form",children:[i("h2",{class:"title",children:e?"Create your first leaderboard":"New leaderboard"}),i("p",{class:"muted",children:["Only the id is required. The name, the readers, the dates, the limits and the arrows can change later.",e&&" For sample data instead, start the server with --demo."]}),i(E,{label:"Create",document:xp,readFirst:t=>L(wn,{id:t.id("id")}),variables:t=>({input:Vg(t)}),done:({createLeaderboard:{leaderboard:t}},n,r)=>{ce({page:"standings",id:t.id});let o=w(t);return r.leaderboard?V(`Nothing was created: ${o} exists already, with these settings.`):Gr(`Created ${o}.`,t)},children:i(jr,{})})]}):i("p",{class:"card narrow",children:"Creating a leaderboard needs the API key."})}function jg({place:e}){return U().moderation?i(Dv,{place:{...e,page:"leaderboards"}}):i(Tv,{})}function Tv(){return i("form",{class:"card narrow",onSubmit:Je(e=>ce({page:"standings",id:e.id("id")})),children:[i("h2",{children:"Open a leaderboard"}),i("p",{class:"muted",children:"Listing them needs the scope moderation, which this key lacks."}),i(q,{label:"Leaderboard id",name:"id",required:!0}),i("button",{type:"submit",class:"primary",children:"Open"})]})}function Dv({place:e}){let{management:t}=U(),n={prefix:ca(e.prefix??"")||null,after:e.after??null},r=M(yd,n),{leaderboards:o,now:a,asked:s}=r.data??{},u=o?.nodes.length===0,[d,c]=W(!1),l=u&&!s?.prefix&&!s?.after&&r.code!=="INTERNAL";return d||l&&t?i("div",{onInput:()=>c(!0),children:i(Ba,{isFirst:!0})}):i("section",{class:"card",children:[i("div",{class:"heading",children:[i("h2",{class:"title",children:"Leaderboards"}),t&&i("a",{class:"button primary",href:C({page:"create"}),children:"New leaderboard"})]}),i(q,{label:"Id starts with",type:"search",value:e.prefix??"",onInput:p=>ce({page:"leaderboards",prefix:p.currentTarget.value},{replace:!0})}),i(N,{of:r}),r.code==="INTERNAL"&&n.prefix&&i("a",{href:C({page:"settings",id:n.prefix}),children:["Open ",k(n.prefix)]}),u&&i("p",{class:"empty",children:s?.prefix?"No id starts with that.":"There are no leaderboards here."}),i(va,{place:e,pageInfo:o?.pageInfo}),o&&a&&!u&&i(xv,{boards:o.nodes,now:a,noCount:r.problem?"Unknown":"Expired"}),i(O,{of:"this view",operations:[[yd,n]]})]})}function xv({boards:e,now:t,noCount:n}){return i("table",{children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"Leaderboard"}),i("th",{class:"wide-only",children:"Periods"}),i("th",{class:"wide-only",children:"Visible to"}),i("th",{children:"State"}),i("th",{class:"number",children:"Entries"})]})}),i("tbody",{children:e.map(r=>i("tr",{children:[i("td",{class:"main",children:[i(Lt,{of:r,link:C({page:"standings",id:r.id})}),r.expiresAt&&i("small",{children:["Will be deleted on ",oe(r.expiresAt,r.timeZone)]})]}),i("td",{class:"wide-only muted",children:i("span",{class:"capped",children:r.periods.map(Ce).join(", ")})}),i("td",{class:"wide-only muted",children:i("span",{class:"capped",children:rn[r.visibility]})}),i("td",{children:i(Zr,{state:Ta(r,t)})}),i("td",{class:"number",children:r.standings?x(r.standings.totalCount):n})]},r.id))})]})}var zg=1e3;function Jg({list:e}){return i(I,{children:[i(re,{label:"Capacity",name:"capacity",min:1,step:1,initial:e?.capacity,hint:`The most views kept for each user. Blank: ${j(zg,"view")}.`}),i(Ho,{label:"Retention",name:"retentionSeconds",initial:e?.retentionSeconds,hint:"Older views disappear. Blank: they stay."}),i(re,{label:"Popular days",name:"popularDays",min:1,max:31,step:1,initial:e?.popularDays,hint:"Counts each item's viewers over this many days, from 1 to 31. Blank: nothing is counted."})]})}function jd(e,t){return{input:{id:e,capacity:t.ifEdited("capacity",t.number("capacity")),retentionSeconds:t.ifEdited("retentionSeconds",t.seconds("retentionSeconds")),popularDays:t.ifEdited("popularDays",t.number("popularDays"))}}}function Kg(){async function e(t){let n=await L(bd,{id:t.id("id")}),r=n.data?.historyList;return r?{problem:`The list ${k(r.id)} exists already. Edit it in its row.`}:n}return i(E,{label:"Create",document:wd,readFirst:e,variables:t=>jd(t.id("id"),t),done:({configureHistoryList:{list:t}})=>(ce({page:"lists",id:t.id}),`Created the list ${k(t.id)}.`),children:[i(q,{label:"Id",name:"id",required:!0,autofocus:!0,hint:"A list cannot be renamed or deleted."}),i(Jg,{})]})}function Xg({list:e}){async function t(n){let{data:r,problem:o}=await L(bd,{id:e.id}),a=r?.historyList;if(!a)return{problem:o??`There is no list ${k(e.id)}.`};let s=Pv(jd(e.id,n).input,a);return await Ur(`Change the list ${k(e.id)}?`,s)?{data:a}:{}}return i(E,{label:"Save",document:wd,readFirst:t,variables:n=>jd(e.id,n),done:({configureHistoryList:n},r,o)=>kv(o,n.list),children:i(Jg,{list:e})})}function kv(e,t){let n=`the list ${k(t.id)}`;return JSON.stringify(e)===JSON.stringify(t)?V(`Nothing to change in ${n}.`):`Saved the settings of ${n}.`}function Pv(e,t){let{capacity:n=t.capacity,retentionSeconds:r,popularDays:o=t.popularDays}=e,a=n??zg,s=[];return a<t.capacity&&s.push(`Every user loses all but their newest ${j(a,"view")}.`),r&&r<(t.retentionSeconds??Number.POSITIVE_INFINITY)&&s.push(`Every user loses their views that are older than ${Ze(r)}.`),t.popularDays&&o!==t.popularDays&&s.push("The counts of viewers so far are lost."),s}function eh({list:{id:e,popularDays:t}}){return i("section",{class:"card","aria-labelledby":"popular",children:[i("h2",{id:"popular",children:["Popular in ",i("bdi",{children:k(e)})]}),t?i(Nv,{id:e,days:t},t):i("p",{class:"empty",children:"This list does not count viewers. It starts to once it has popular days."})]})}function Nv({id:e,days:t}){let n=M(vd,{id:e}),r=n.data?.historyList?.popular;return i(I,{children:[i("p",{class:"muted",children:["By viewers ",t===1?"today":`in the last ${t} days`,", in UTC. An item shows once it has three viewers and details, such as a title, unless it is hidden."]}),i(N,{of:n}),r?.length===0&&i("p",{class:"empty",children:"No item is popular yet."}),r&&r.length>0&&i("table",{"aria-labelledby":"popular",children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"Item"}),i("th",{class:"number",children:"Viewers"})]})}),i("tbody",{children:r.map(({itemId:o,viewers:a,item:s})=>i("tr",{children:[i("td",{class:"main",children:i(tn,{id:o,name:s.title,imageUrl:s.imageUrl})}),i("td",{class:"number score",children:x(a)})]},o))})]}),i(O,{of:"the popular items",operations:[[vd,{id:e}]]})]})}function th({id:e}){let{management:t}=U(),n=M(Wo,{}),r=n.data?.historyLists,o=r?.find(a=>a.id===e);return i("div",{class:"columns even",children:[i("section",{class:"card","aria-labelledby":"lists",children:[i("div",{class:"heading",children:[i("h2",{id:"lists",class:"title",children:"History lists"}),t&&i(H,{label:"New list",class:"primary",title:"New history list",children:i(Kg,{})})]}),i("p",{class:"muted",children:"Each user has one history in each list. Their views are on their own page, under Users."}),i(N,{of:n}),r&&i("table",{"aria-labelledby":"lists",children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"List"}),t&&i(ft,{})]})}),i("tbody",{children:r.map(a=>i($v,{list:a,isChosen:a===o},a.id))})]}),i(O,{of:"the lists",operations:[[Wo,{}]]})]}),o&&i(eh,{list:o},e),r&&!o&&i("p",{class:"empty",children:["There is no list ",k(e),"."]})]})}function $v({list:e,isChosen:t}){let{id:n,capacity:r,retentionSeconds:o,popularDays:a}=e,s=`Edit the list ${k(n)}`;return i("tr",{"aria-current":t,children:[i("td",{class:"main",children:[i(Lt,{of:e,link:C({page:"lists",id:n})}),i("p",{class:"muted",children:["Keeps ",j(r,"view")," for ",o?Ze(o):"good",".",a&&` Counts viewers over ${j(a,"day")}.`]})]}),U().management&&i("td",{class:"action",children:i(H,{label:"Edit",class:"small","aria-label":s,title:s,children:i(Xg,{list:e})})})]})}async function Cv(e,t){let{standings:n,earlier:r,restriction:o}=e,a=[];if((n?.entry||o)&&a.push({board:e,standings:n,score:n?.entry?.score??o?.score}),!r)return{data:a};let s=o?.hiding&&await L(Vp,{...Sn(e.id,r),userId:t}),u=r.entry?.score??s?.data?.leaderboard?.restriction?.score;return u!=null&&a.push({board:e,standings:r,score:u}),{data:a,problem:s?.problem}}function zd(e,t,n){return{userId:e,period:t,ids:n,recurs:t!=="ALL_TIME"}}async function nh(e,t,n){let r={findings:[],boards:[]},o=null,a;do{let s=await Av({userId:e,withSegments:t,after:o});if(!s.data)return{problem:s.problem};r.findings.push(...s.data.findings),r.boards.push(...s.data.boards),a??=s.problem,o=s.data.next}while(o&&!n.aborted);return{data:r,problem:a}}async function Av(e){let{userId:t}=e,n=await L(ga,e);if(!n.data?.leaderboards)return{problem:n.problem};let{nodes:r,pageInfo:o}=n.data.leaderboards,a=f=>r.filter(({periods:m})=>m.includes(f)).map(({id:m})=>m),s=[...new Set(r.flatMap(({periods:f})=>f))],u=await Promise.all(s.map(f=>L(ha,zd(t,f,a(f))))),d=u.find(({data:f})=>!f);if(d)return{problem:d.problem};let c=u.flatMap(({data:f})=>f?.leaderboardsById??[]).filter(f=>f!==null),l=r.flatMap(({id:f})=>c.filter(m=>m.id===f)),p=await Promise.all(l.map(f=>Cv(f,t)));return{data:{findings:p.flatMap(({data:f})=>f??[]),boards:r.filter(({segments:f})=>f?.length),next:o.hasNextPage?o.endCursor:null},problem:[...u,...p,n].find(({problem:f})=>f)?.problem}}function rh({user:e,result:t}){let n=t.data?.findings??[],[r]=n,o=zd(e.id,r?.standings?.period??"ALL_TIME",r?[r.board.id]:[]);return i("section",{class:"card","aria-labelledby":"entries",children:[i("h2",{id:"entries",children:"Entries"}),i("p",{class:"muted",children:"In each leaderboard's latest standings, and those just before. For older ones, open the leaderboard."}),i(N,{of:t}),t.data?.findings.length===0&&i("p",{class:"empty",children:"No recent entries, bans or hidings."}),n.length>0&&i("table",{"aria-labelledby":"entries",children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"Leaderboard"}),i("th",{class:"number",children:"Rank"}),i("th",{class:"number",children:"Score"}),i(ft,{})]})}),i("tbody",{children:n.map((a,s)=>i(Fv,{user:e,finding:a,isFirst:a.board.id!==n[s-1]?.board.id},a.standings?.id??s))})]}),i(O,{of:"the entries",operations:[[ga,{userId:e.id,after:null,withSegments:!1}],[ha,o]]})]})}function Fv({user:e,finding:t,isFirst:n}){let{board:r,standings:o,score:a}=t,{timeZone:s,restriction:u}=r,d=o?.entry,c=o?Sn(r.id,o):{id:r.id};return i("tr",{children:[i("td",{class:"main",children:[i(Lt,{of:r,link:C({page:"standings",...c,around:e.id})}),o&&i("p",{class:"muted sentence",children:_n(o,s)}),u&&n&&i(Qr,{of:u,zone:s})]}),i("td",{class:"number",children:[d&&x(d.rank),d&&i("small",{children:["of ",x(o.totalCount)]})]}),i("td",{class:"number score",children:a==null?"None":x(a)}),i("td",{class:"action",children:i(In,{user:e,pinned:c,compact:!0})})]})}function nr({user:e,listId:t}){return`the list ${k(t)} of ${w(e)}`}function oh(){return i(Et,{label:"Also ignore such views if another device syncs them later",name:"forGood",defaultChecked:!0})}function Mv(e,t,{view:n,history:r}){let o=w({id:String(t.itemId),name:n?.item?.title}),a=nr(e);if(!n&&r.paused)return V(`${o} was not added to ${a}, as their history is paused.`);if(!n)return V(`${o} does not show in ${a}: the item is hidden, or the view is too old or was removed.`);let s=oe(n.viewedAt,Lr);if(t.viewedAt&&Date.parse(n.viewedAt)>Date.parse(t.viewedAt)){let u=t.metadata&&t.metadata===n.metadata?" It has the metadata that you gave.":"";return V(`${o} has a newer view in ${a}, which stays: ${s}.${u}`)}return`${o} is in ${a}, viewed ${s}.`}function ih(e){return i(E,{label:"Add",document:Rp,variables:t=>({input:{userId:e.user.id,listId:e.listId,itemId:t.id("itemId"),viewedAt:t.instant("viewedAt",Lr),metadata:t.text("metadata")}}),done:({recordView:t},{input:n})=>Mv(e,n,t),children:[i(q,{label:"Item id",name:"itemId",required:!0,autofocus:!0}),i(en,{label:"Viewed at",name:"viewedAt",zone:Lr,hint:"Blank: now."}),i(pe,{label:"Metadata",name:"metadata",hint:"Blank: an earlier view's stays."})]})}function ah({item:e,...t}){return i(E,{label:"Remove",danger:!0,document:Lp,variables:n=>({input:{userId:t.user.id,listId:t.listId,itemIds:[e.id],forGood:n.checked("forGood")}}),done:({removeViews:n})=>n.removedCount?`Removed ${w(e)} from ${nr(t)}.`:V(`${w(e)} had gone from ${nr(t)} already.`),children:[i("p",{children:["This one view goes from ",nr(t),"."]}),i(oh,{})]})}function sh({count:e,now:t,...n}){return i(E,{label:"Clear",danger:!0,document:Bp,variables:r=>({input:{userId:n.user.id,listId:n.listId,until:ze(t,1),forGood:r.checked("forGood")}}),done:({clearHistory:r})=>r.removedCount?`Cleared ${nr(n)}: ${j(r.removedCount,"view")} went.`:V(`No view was left to clear in ${nr(n)}.`),children:[i("p",{children:["This deletes ",j(e,"view")," from ",nr(n),", and any views of hidden items. They cannot be brought back."]}),i(oh,{})]})}function uh({user:e,paused:t}){return i(E,{label:t?"Pause":"Resume",document:Up,variables:()=>({input:{userId:e.id,paused:t}}),done:()=>`The history of ${w(e)} is ${t?"paused":"recording"}.`,children:i("p",{children:t?"No list records their views until you, or they, resume.":"Every list records their views again."})})}var dh=20;function lh({user:e,place:t}){let n=t.list??"default",r=M(Wo,{}).data?.historyLists??[],o=[...new Set([...r.map(({id:a})=>a),n])];return i("section",{class:"card","aria-labelledby":"history",children:[i("h2",{id:"history",children:"Recently viewed"}),o.length>1&&i(la,{label:"List",options:o.map(a=>[a,a]),value:n,onPick:a=>ce({...t,list:a,offset:null})}),i(Ov,{user:e,listId:n,place:t},n)]})}function Ov({user:e,listId:t,place:n}){let r={userId:e.id,listId:t},{changes:o,live:a}=Na($d,r),s={...r,first:dh,offset:nt(n)},u=M(Cd,s,{changes:o}),{history:d,now:c,asked:l}=u.data??{};return i(I,{children:[i(N,{of:u}),d&&c&&i(I,{children:[i("div",{class:"heading start",children:[i("span",{class:"muted",children:j(d.totalCount,"item")}),i(wa,{when:a}),d.paused&&i("span",{class:"badge warning",children:"Paused"}),i("div",{class:"actions end",children:[i(H,{label:"Add\u2026",class:"small",title:`Add a view for ${w(e)}`,children:i(ih,{user:e,listId:t})}),i(H,{label:d.paused?"Resume\u2026":"Pause\u2026",class:"small",title:`${d.paused?"Resume":"Pause"} the history of ${w(e)}`,children:i(uh,{user:e,paused:!d.paused})}),i(H,{label:"Clear\u2026",class:"small",title:`Clear the history of ${w(e)}?`,children:i(sh,{user:e,listId:t,count:d.totalCount,now:c})})]})]}),d.totalCount===0&&i("p",{class:"empty",children:[w(e)," has viewed nothing in this list."]}),i("ol",{class:"views","aria-labelledby":"history",children:d.views.nodes.map(({itemId:p,viewedAt:f,metadata:m,item:g})=>{let h={id:p,name:g?.title},y=`Remove ${w(h)}`;return i("li",{children:[i(tn,{...h,imageUrl:g?.imageUrl}),i("p",{class:"muted",children:[i("time",{dateTime:f,children:oe(f,Lr)}),m&&i("bdi",{class:"id",children:m})]}),i(H,{label:"\u2715",class:"small","aria-label":y,title:`${y}?`,children:i(ah,{user:e,listId:t,item:h})})]},p)})}),i(nn,{place:n,offset:l?.offset??0,size:dh,total:d.totalCount})]}),i(O,{of:"the history",operations:[[Cd,s],[$d,r]]})]})}function ch({user:e}){let{readsProfiles:t}=U();async function n(){let{data:o,problem:a}=await L(Br,{id:e.id,askApplication:!0});return a||!o?.user?{problem:a}:{data:o.user}}function r(o,a=e){let{id:s,...u}=a,d=Oa(o,e,a),c=t&&Object.keys(d).length>0&&u;return{input:{userId:s,...c,...d}}}return i(E,{label:"Save",document:Wp,readFirst:n,variables:r,done:({updateProfile:o},{input:a})=>Object.keys(a).length>1?`Saved the profile of ${w(o.user)}.`:V(`Nothing to change in the profile of ${w(o.user)}.`),children:[t&&i("p",{class:"muted",children:"What you save takes the place of your application's profile, until you save a blank one."}),i(Ma,{of:e})]})}function mh({id:e,result:t}){let{profiles:n}=U(),r=t.data?.user;return i("section",{class:"card profile","aria-labelledby":"profile",children:[i("h2",{id:"profile",class:"unseen",children:"Profile"}),i(N,{of:t}),r&&i("div",{class:"heading",children:[i(tn,{id:e,name:r.name,imageUrl:r.avatarUrl}),n&&!t.problem&&i(H,{label:"Edit profile",title:`Edit ${w(r)}`,children:i(ch,{user:r})})]}),i(Vr,{rows:r?.attributes?.map(({key:o,value:a})=>[o,a])??[]}),i(O,{of:"the profile",operations:[[Br,{id:e,askApplication:n}]]})]})}function fh({user:e,boards:t}){return i("section",{class:"card","aria-labelledby":"segments",children:[i("div",{class:"heading",children:[i("h2",{id:"segments",children:"Segments"}),i(H,{label:"Add segments\u2026",class:"small",title:`Add segments for ${w(e)}`,children:i(ph,{user:e})})]}),i("p",{class:"muted",children:["Their own, such as a country or a team, which each new entry takes. ",t.length===0&&"They have none."]}),t.length>0&&i("table",{"aria-labelledby":"segments",children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"Leaderboard"}),i("th",{children:"Segments"}),i(ft,{})]})}),i("tbody",{children:t.map(n=>i(Ev,{user:e,board:n},n.id))})]})]})}function Ev({user:e,board:t}){let n={page:"standings",id:t.id,around:e.id},r=`Edit the segments of ${w(e)} on ${w(t)}`;return i("tr",{children:[i("td",{class:"main",children:i(Lt,{of:t,link:C(n)})}),i("td",{class:"segments",children:t.segments?.map(o=>i("a",{href:C({...n,segment:o}),children:i("bdi",{children:k(o)})},o))}),i("td",{class:"action",children:i(H,{label:"Edit",class:"small","aria-label":r,title:r,children:i(ph,{user:e,board:t})})})]})}function ph({user:e,board:t}){let n=t?.segments??[],r=u=>t?.id??u.id("leaderboardId"),o=(u,d)=>_a(n,u.ifEdited("segments",u.ids("segments"))??n,d?.segments??[]),a=(u,d,c)=>`${w(e)} ${u} in ${lr(d.map(k))||"no segment"} on ${w(c)}.`;async function s(u){let{data:d,problem:c}=await L(Zp,{userId:e.id,id:r(u)}),l=d?.leaderboard;if(c||!l)return{problem:c??`There is no leaderboard ${k(r(u))}.`};let[p,f]=[l.segments??[],o(u,l)];if(f.length===p.length&&f.every(y=>p.includes(y)))return{problem:`Nothing to change: ${a("is already",p,l)}`};let m=await Sa(l,{userId:e.id,moderation:!0});if(!m.data)return{problem:m.problem};let g=(m.data.ofEntries??[]).filter(y=>![...n,...f].includes(y)),h=[];return g.length&&h.push(`Their entries leave ${lr(g.map(k))}, which this form does not list.`),m.data.isHidden&&h.push("They are hidden, so their entries may be in other segments, and leave those."),await Ur(`Change the segments of ${w(e)}?`,h)?{data:l}:{}}return i(E,{label:"Save",document:Hp,readFirst:s,variables:(u,d=t)=>({input:{leaderboardId:r(u),userId:e.id,segments:o(u,d)}}),done:({setSegments:{segments:u}},d,c)=>a("is now",u,c),children:[i("p",{children:"Their entries in standings that have not ended take these segments too, in place of any others."}),!t&&i(q,{label:"Leaderboard id",name:"leaderboardId",required:!0,autofocus:!0}),i(Ot,{label:"Segments",name:"segments",initial:n,hint:"One on each line, and four at most."})]})}function gh({user:e}){let t=()=>({userId:e.id}),n=`nothing is stored about ${w(e)}. Check the id.`;return i("section",{class:"card","aria-labelledby":"data",children:i("div",{class:"heading",children:[i("h2",{id:"data",children:"All their data"}),i("div",{class:"actions",children:[i(H,{label:"Export\u2026",title:`Export ${w(e)}`,children:i(E,{label:"Download",document:Qp,variables:t,done:({exportUser:r})=>{if(Rv(r))return V(`There is no file, as ${n}`);let o=Lv(e.id);return Bv(o,r),`Exported the data of ${w(e)} as ${o}.`},children:i("p",{children:"The file holds all that erasing would remove, with the reasons for any bans and hidings."})})}),i(H,{label:"Erase\u2026",title:`Erase ${w(e)}?`,children:i(E,{label:"Erase for good",danger:!0,document:qp,repeatTakes:"all that was stored about them since",variables:t,done:({eraseUser:r})=>r.found?`Erased all data of ${w(e)}.`:V(`There was nothing to erase, as ${n}`),children:[i("p",{children:"These go, and cannot be brought back:"}),i("ul",{children:[i("li",{children:"Their profile"}),i("li",{children:"Their views in every list"}),i("li",{children:"Their entries in all standings of every leaderboard, and their rows in final results"}),i("li",{children:"Their segments, bans, hidings, seats and tiers"})]}),i("p",{class:"muted",children:"Close their account in your application first, or their token can store data again."})]})})]})]})})}function Rv(e){return JSON.parse(e.trimEnd().split(`
`).at(-1)??"").end.records===0}function Lv(e){return`user-${e.replace(/[^\p{L}\p{M}\p{N}_@.+-]/gu,n=>Array.from(new TextEncoder().encode(n),r=>`%${r.toString(16).padStart(2,"0")}`).join(""))}.jsonl`}function Bv(e,t){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([t],{type:"application/jsonl"})),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function hh({place:e}){let{id:t}=e,n=i("form",{class:"fields row",onSubmit:Je(r=>ce({page:"user",id:r.id("id")})),children:[i(q,{label:"User id",name:"id",required:!0,follows:t??""}),i("button",{type:"submit",class:"primary",children:"Open"})]});return t?i(I,{children:[i("div",{class:"page-head user-finder",children:n}),i(Uv,{id:t,place:e},t)]}):i("section",{class:"card narrow",children:[i("h2",{children:"Find a user"}),i("p",{class:"muted",children:"Users are found by the id that your application gives them. The sample data has u87."}),n]})}function Uv({id:e,place:t}){let{moderation:n,scores:r=!1,histories:o,privacy:a,profiles:s}=U(),u=an(e,async l=>n?nh(e,r,l):{data:{findings:[],boards:[]}},{everyMs:3e4}),d=an(e,()=>L(Br,{id:e,askApplication:s})),c={id:e,name:d.data?.user?.name};return i("div",{class:"columns even",children:[i("div",{class:"stack",children:[i(mh,{id:e,result:d}),n&&i(rh,{user:c,result:u}),n&&r&&u.data&&i(fh,{user:c,boards:u.data.boards}),a&&i(gh,{user:c})]}),o&&i(lh,{user:c,place:t})]})}function yh(){let e=El(),t=e.data?.rights,n=G(null),{page:r,id:o}=ht.value,a=["user","create","lists"].includes(r)?`${r} ${o}`:`leaderboard ${o}`,s=G(a);return xt(()=>{document.title=o?`${o} \xB7 ${r} \xB7 Topmost`:"Topmost",s.current!==a&&(n.current?.focus({preventScroll:!0}),scrollTo(0,0)),s.current=a},[r,o]),i(is.Provider,{value:t??{},children:[i(Ll,{}),i("main",{ref:n,tabIndex:-1,children:[i("p",{id:"outage",class:"error",role:"alert",children:We.value&&`Offline: ${We.value}. What shows may be out of date. This page catches up by itself.`}),!e.data&&i(N,{of:e}),e.data&&!t&&i(Tp,{refused:e.data.keyGiven}),t&&i(Vv,{place:ht.value}),t&&i(Gp,{}),i(Jp,{})]})]})}function Vv({place:e}){return e.page==="user"?i(hh,{place:e}):e.page==="lists"?i(th,{id:e.id??"default"}):e.page==="create"?i(Ba,{}):e.page==="leaderboards"||!e.id?i(jg,{place:e}):i(Gg,{id:e.id,place:e},e.id)}function bh(e){addEventListener("pagehide",e),addEventListener("pageshow",({persisted:t})=>t&&location.reload())}var Zv=()=>Object.keys(localStorage).filter(e=>e.startsWith("graphiql:"));function Hv(e,t){/:(headers|shouldPersistHeaders)$/.test(e)?localStorage.removeItem(e):/:(queries|favorites|tabState)$/.test(e)?localStorage.setItem(e,Wv(t)):localStorage.setItem(e,t)}function Wv(e){try{return JSON.stringify(JSON.parse(e,(t,n)=>["headers","hash"].includes(t)?void 0:n))}catch{return""}}function vh(){try{for(let e of Zv())Hv(e,localStorage.getItem(e)??"")}catch{}}function wh(){let e;addEventListener("focusin",({target:t})=>{t instanceof HTMLElement&&(e=t)}),new MutationObserver(t=>{if(!e||document.activeElement!==document.body)return;let n=e,r=t.findLast(({removedNodes:o})=>[...o].some(a=>a.contains(n)));if(r){for(let o of[n,r.nextSibling,r.previousSibling,r.target])if(!(!(o instanceof HTMLElement)||!o.checkVisibility()))return o.tabIndex<0&&(o.tabIndex=-1),o.focus({preventScroll:!0})}}).observe(document.body,{childList:!0,subtree:!0})}var Sh=document.getElementById("app")??document.body;vh();os();wh();ja(i(yh,{}),Sh);bh(()=>{ja(null,Sh),Qe.value=""});
